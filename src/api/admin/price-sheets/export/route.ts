import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import writeExcelFile from "write-excel-file/node"
import type { SheetFormat } from "#contract/price-sheet"
import { csvOf, exportColumns } from "../../../../domain/prices/export"
import { readExportedVariants } from "../../../../queries/prices/sheets"
import { sheetOf } from "../../../worksheet"

export async function GET(
  req: MedusaRequest<never, { format: SheetFormat }>,
  res: MedusaResponse,
): Promise<void> {
  const { format } = req.validatedQuery
  const items = await readExportedVariants(req.scope)
  const file =
    format === "csv"
      ? csvOf(items)
      : await writeExcelFile([sheetOf("Prices", exportColumns(items), items)]).toBuffer()
  res.attachment(`prices.${format}`).send(file)
}
