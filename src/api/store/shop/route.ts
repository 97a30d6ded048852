import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readShop } from "../../../queries/shop/shop"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ shop: await readShop(req.scope) })
}
