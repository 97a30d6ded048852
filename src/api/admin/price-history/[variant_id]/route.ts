import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readStaffHistory } from "../../../../queries/price-history"
import { recordId } from "../../../fields"
import { parse } from "../../../validation"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  const variantId = parse(recordId, req.params.variant_id)
  res.json(await readStaffHistory(req.scope, variantId, req.validatedQuery))
}
