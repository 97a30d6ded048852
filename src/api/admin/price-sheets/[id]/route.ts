import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readSheet } from "../../../../queries/price-sheets/sheet"
import { revisePreview } from "../../../../workflows/price-sheets/preview"
import { parse } from "../../../validation"
import { sheetWrite } from "../answer"
import { revision } from "../validators"

export async function GET(
  { scope, params, query }: MedusaRequest,
  res: MedusaResponse,
): Promise<void> {
  res.json({ sheet: await readSheet(scope, String(params.id), query.rows !== "false") })
}

// A middleware for `/:id` would be run for `/prices` too.
export const POST = sheetWrite(({ scope, params, body }) =>
  revisePreview(scope, String(params.id), parse(revision, body ?? {})),
)
