import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { recordId } from "#contract/schemas/fields"
import { readPublicHistory } from "../../../../queries/prices/history"
import { parse } from "../../../validation"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ history: await readPublicHistory(req.scope, parse(recordId, req.params.variant_id)) })
}
