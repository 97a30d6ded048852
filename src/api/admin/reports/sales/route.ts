import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ReportQuery } from "#contract/reports"
import { readSalesReport } from "../../../../queries/books/reports"

export async function GET(
  req: MedusaRequest<never, ReportQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json({ report: await readSalesReport(req.scope, req.validatedQuery) })
}
