import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import type { DemoSummary } from "#contract/demo"
import { readDemo } from "../../../queries/shop/demo"

export { DELETE } from "../../operator/demo/route"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const [{ products, slides }, [, all]] = await Promise.all([
    readDemo(req.scope),
    req.scope.resolve(Modules.PRODUCT).listAndCountProducts({}, { select: ["id"], take: 1 }),
  ])
  const demo: DemoSummary = {
    products: products.untouched.length,
    slides: slides.untouched.length,
    edited: [...products.edited, ...slides.edited].map(({ title }) => title ?? "A slide"),
    own_products: all - products.untouched.length,
  }
  res.json({ demo })
}
