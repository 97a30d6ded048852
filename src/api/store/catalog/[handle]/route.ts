import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { CATALOG } from "../../../../modules/catalog"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const product = await req.scope.resolve(CATALOG).find(String(req.params.handle))
  if (!product) throw new MedusaError(MedusaError.Types.NOT_FOUND, "No product has this handle.")
  res.json({ product })
}
