import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { oneLine } from "#contract/text"
import { invalid } from "../../../errors"
import { readSheetPage } from "../../../queries/prices/sheets"
import { previewFile, type ImportOptions } from "../../../workflows/prices/preview"
import { sheetWrite } from "./write"

const MAX_NAME_LENGTH = 100

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readSheetPage(req.scope, req.validatedQuery))
}

export const POST = sheetWrite<ImportOptions>(({ scope, file, validatedBody }) => {
  if (!file) invalid(`Send the sheet in the form's field "file".`)
  const name = oneLine(file.originalname.slice(-MAX_NAME_LENGTH))
  return previewFile(scope, { name, bytes: file.buffer }, validatedBody)
})
