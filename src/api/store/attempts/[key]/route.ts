import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { fateOfAttempt } from "../../../../workflows/form-attempts"
import { retryKey } from "../../../order-fields"
import { parse } from "../../../validation"

export async function POST({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await fateOfAttempt(scope, parse(retryKey.toLowerCase(), params.key)))
}
