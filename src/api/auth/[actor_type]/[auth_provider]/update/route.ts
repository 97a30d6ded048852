import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readIdentity } from "../../../../../queries/accounts/account"
import { setPassword } from "../../../../../workflows/accounts/identity"
import { rememberDevice } from "../../../../session"

/** Replaces Medusa's handler, after which the old password's sessions and tokens would live on. */
export async function POST(
  req: AuthenticatedMedusaRequest<{ password: string }>,
  res: MedusaResponse,
): Promise<void> {
  const identityId = req.auth_context.auth_identity_id
  await setPassword(req.scope, { identityId, password: req.body.password, byMail: true })
  rememberDevice(res, await readIdentity(req.scope, identityId))
  res.json({ success: true })
}
