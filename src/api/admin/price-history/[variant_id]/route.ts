import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { recordId } from "#contract/schemas/fields"
import { readStaffHistory } from "../../../../queries/prices/history"
import { parse } from "../../../validation"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  const variantId = parse(recordId, req.params.variant_id)
  res.json(await readStaffHistory(req.scope, variantId, req.validatedQuery))
}
