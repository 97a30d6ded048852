import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import type { ReportQuery } from "#contract/reports"
import { readReportOrders } from "../../../../../queries/books/reports"

export async function GET(
  req: MedusaRequest<never, ReportQuery & Paging>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readReportOrders(req.scope, req.validatedQuery, req.validatedQuery))
}
