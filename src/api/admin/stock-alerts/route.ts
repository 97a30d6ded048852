import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readStockAlerts } from "../../../queries/stock/demand"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readStockAlerts(req.scope, req.validatedQuery))
}
