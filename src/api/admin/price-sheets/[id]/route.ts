import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readSheet } from "../../../../queries/prices/sheets"
import { revisePreview } from "../../../../workflows/prices/preview"
import { parse } from "../../../validation"
import { revision } from "../validators"
import { sheetWrite } from "../write"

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
