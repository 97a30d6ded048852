import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import writeExcelFile from "write-excel-file/node"
import {
  FIGURE_NAMES,
  knownFigure,
  REPORT_GROUPS,
  type Figure,
  type ReportGroup,
  type ReportQuery,
  type ReportRow,
} from "#contract/reports"
import { sumOf } from "../../../../../domain/orders/records"
import {
  readReportGroups,
  readReportOrders,
  readSalesReport,
} from "../../../../../queries/books/reports"
import { sheetOf, type Columns } from "../../../../worksheet"

function columns(first: string): Columns<ReportRow> {
  const figures = (Object.keys(FIGURE_NAMES) as Figure[]).map(
    (name) =>
      [FIGURE_NAMES[name], (row: ReportRow) => knownFigure(row, name) ?? "Unknown"] as const,
  )
  return { [first]: (row) => row.name, Units: (row) => row.units, ...Object.fromEntries(figures) }
}

const TITLES: Record<ReportGroup, string> = {
  product: "Product",
  brand: "Brand",
  channel: "Channel",
  staff: "Staff",
}

export async function GET(
  { scope, validatedQuery: query }: MedusaRequest<never, ReportQuery>,
  res: MedusaResponse,
): Promise<void> {
  const report = await readSalesReport(scope, query)
  const total = {
    ...report,
    key: "",
    name: "Total",
    units: sumOf(report.days, ({ units }) => units),
  }
  const sheets = [
    sheetOf("Days", columns("Day"), [...report.days, total]),
    sheetOf("Orders", columns("Order"), (await readReportOrders(scope, query)).orders),
  ]
  for (const by of REPORT_GROUPS)
    sheets.push(sheetOf(TITLES[by], columns(TITLES[by]), await readReportGroups(scope, query, by)))
  res
    .attachment(`sales-${query.from}-${query.to}.xlsx`)
    .send(await writeExcelFile(sheets).toBuffer())
}
