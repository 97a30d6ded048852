import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readSheetPage } from "../../../queries/prices/sheets"
import { previewFile, type ImportOptions } from "../../../workflows/prices/preview"
import { sheetFileOf } from "../../uploads"
import { sheetWrite } from "./write"

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readSheetPage(req.scope, req.validatedQuery))
}

export const POST = sheetWrite<ImportOptions>((req) =>
  previewFile(req.scope, sheetFileOf(req), req.validatedBody),
)
