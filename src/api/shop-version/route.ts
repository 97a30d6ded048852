import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readShopVersion } from "../../queries/shop/shop"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ version: await readShopVersion(req.scope) })
}
