import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requestConfirmation } from "../../../../workflows/accounts/identity"

export async function POST(
  req: MedusaRequest<{ email: string }>,
  res: MedusaResponse,
): Promise<void> {
  await requestConfirmation(req.scope, req.validatedBody.email)
  res.json({})
}
