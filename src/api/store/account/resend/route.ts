import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requestConfirmation } from "../../../../workflows/accounts/identity"
import { askedLocale } from "../../../language"

export async function POST(
  req: MedusaRequest<{ email: string }>,
  res: MedusaResponse,
): Promise<void> {
  await requestConfirmation(req.scope, req.validatedBody.email, askedLocale(req))
  res.json({})
}
