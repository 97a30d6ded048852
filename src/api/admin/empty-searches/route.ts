import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readEmptySearches } from "../../../queries/stock/demand"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ searches: await readEmptySearches(req.scope) })
}
