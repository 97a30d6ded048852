import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readPublicHistory } from "../../../../queries/price-history"
import { recordId } from "../../../fields"
import { parse } from "../../../validation"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ history: await readPublicHistory(req.scope, parse(recordId, req.params.variant_id)) })
}
