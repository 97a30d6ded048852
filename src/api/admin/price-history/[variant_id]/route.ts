import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readStaffHistory } from "../../../../queries/price-history"
import { parse, recordId, type Paging } from "../../../validation"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  const variantId = parse(recordId, req.params.variant_id)
  res.json(await readStaffHistory(req.scope, variantId, req.validatedQuery))
}
