import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import type { Login, SignInResult } from "#contract/account"
import { PASSWORD_PROVIDER, type Identity } from "../../../domain/accounts/identity"
import { environment } from "../../../environment"
import { forbidden } from "../../../errors"
import { findIdentity, isConfirmed, readAccount } from "../../../queries/accounts/account"
import { endSession, sessionOf, startSession } from "../../session"

/** One way in for customers and staff, in which the browser never holds a token. `null` if wrong. */
export async function signIn(
  req: MedusaRequest,
  res: MedusaResponse,
  { email, password }: Login,
): Promise<SignInResult | null> {
  const identity = await findIdentity(req.scope, { entity_id: email })
  const { success, mfaChallenge } = await req.scope
    .resolve(Modules.AUTH)
    .authenticate(PASSWORD_PROVIDER, { body: { email, password } })
  const { customer_id, user_id } = identity?.appMetadata ?? {}
  if (!success || !identity || !(customer_id || user_id)) return null

  if (customer_id && environment.SMTP_URL && !(await isConfirmed(req.scope, identity))) {
    return { next: "confirm_email" }
  }
  if (mfaChallenge) {
    await endSession(req)
    sessionOf(req).awaiting_mfa = { identity, challengeId: mfaChallenge.id }
    return { next: "enter_code" }
  }
  await startSession(req, res, identity)
  return { account: await readAccount(req.scope, identity.id) }
}

/** For what must not be done by whoever finds a phone that is signed in. */
export async function requirePassword(
  req: MedusaRequest,
  identity: Identity,
  password = "",
): Promise<void> {
  if (!identity.hasPassword) return
  const { success } = await req.scope
    .resolve(Modules.AUTH)
    .authenticate(PASSWORD_PROVIDER, { body: { email: identity.email, password } })
  if (!success) forbidden(/* i18n */ "The current password is wrong.")
}
