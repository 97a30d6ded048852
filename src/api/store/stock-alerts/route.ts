import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewStockAlert } from "#contract/demand"
import { askForStock } from "../../../workflows/demand"

export async function POST(req: MedusaRequest<NewStockAlert>, res: MedusaResponse): Promise<void> {
  await askForStock(req.scope, req.validatedBody)
  res.json({})
}
