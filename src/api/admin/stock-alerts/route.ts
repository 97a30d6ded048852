import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readStockAlerts } from "../../../queries/demand"
import type { Paging } from "../../validation"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readStockAlerts(req.scope, req.validatedQuery))
}
