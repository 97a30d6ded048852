import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { forbidden } from "../../../errors"
import { OPERATOR } from "../../../queries/accounts/team"
import { readSheetPage } from "../../../queries/prices/sheets"
import { previewFile, type ImportOptions } from "../../../workflows/prices/preview"
import { seesCosts } from "../../access/guards"
import { sheetFileOf } from "../../uploads"
import { actorOf, sheetWrite } from "./write"

export async function GET(
  req: AuthenticatedMedusaRequest<never, Paging>,
  res: MedusaResponse,
): Promise<void> {
  const { sheets, count } = await readSheetPage(req.scope, req.validatedQuery)
  // With the price, a markup gives the cost away.
  res.json({
    sheets: (await seesCosts(req)) ? sheets : sheets.map((sheet) => ({ ...sheet, markup: null })),
    count,
  })
}

export const POST = sheetWrite<ImportOptions>(async (req) => {
  const by = actorOf(req)
  if (req.validatedBody.mode === "purchase" && by !== OPERATOR && !(await seesCosts(req)))
    forbidden("Only an owner can record a purchase.")
  return previewFile(req.scope, sheetFileOf(req), req.validatedBody, by)
})
