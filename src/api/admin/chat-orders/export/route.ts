import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { DeskQuery } from "#contract/desk"
import { readExport } from "../../../../queries/desk/export"
import { workbookOf } from "./workbook"

export async function GET(
  req: MedusaRequest<never, DeskQuery>,
  res: MedusaResponse,
): Promise<void> {
  const workbook = await workbookOf(await readExport(req.scope, req.validatedQuery))
  res.attachment("orders.xlsx").send(workbook)
}
