import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { retryKey } from "#contract/schemas/fields"
import { readAttemptOutcome } from "../../../../workflows/form-attempts"
import { parse } from "../../../validation"

export async function POST({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readAttemptOutcome(scope, parse(retryKey.toLowerCase(), params.key)))
}
