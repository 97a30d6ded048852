import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { makeResetLink } from "../../../workflows/accounts/identity"

export async function POST(
  req: MedusaRequest<{ email: string }>,
  res: MedusaResponse,
): Promise<void> {
  res.json({ url: await makeResetLink(req.scope, req.validatedBody.email) })
}
