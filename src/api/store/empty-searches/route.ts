import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { noteEmptySearch } from "../../../workflows/stock/demand"

export async function POST(req: MedusaRequest<{ q: string }>, res: MedusaResponse): Promise<void> {
  await noteEmptySearch(req.scope, req.validatedBody.q)
  res.json({})
}
