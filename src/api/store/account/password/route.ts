import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { PasswordChange } from "#contract/account"
import { readAccount, readIdentity } from "../../../../queries/accounts/account"
import { setPassword } from "../../../../workflows/accounts/identity"
import { startSession } from "../../../session"
import { requirePassword } from "../passwords"

export async function POST(
  req: AuthenticatedMedusaRequest<PasswordChange>,
  res: MedusaResponse,
): Promise<void> {
  const { auth_identity_id: identityId, mfa_enabled } = req.auth_context
  const { current_password, password } = req.validatedBody
  await requirePassword(req, await readIdentity(req.scope, identityId), current_password)
  await setPassword(req.scope, { identityId, password, byMail: false })
  await startSession(req, res, await readIdentity(req.scope, identityId), mfa_enabled)
  res.json({ account: await readAccount(req.scope, identityId) })
}
