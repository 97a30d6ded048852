import { promisify } from "node:util"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Session } from "express-session"
import { PASSWORD_PROVIDER, type Credential, type Identity } from "../modules/account/identity"
import { rememberDevice } from "./known-device"

interface ShopSession extends Session {
  /** Medusa reads this, so one session serves the shop and the dashboard. */
  auth_context?: Credential & Record<string, unknown>
  /** The password was right, and the MFA code is still to come. */
  awaiting_code?: { identity: Identity; challengeId: string }
}

export function sessionOf(req: MedusaRequest): ShopSession {
  return req.session as ShopSession
}

/** Leaves an empty session under a new id, which is stored only if something is put in it. */
export async function endSession(req: MedusaRequest): Promise<void> {
  const session = sessionOf(req)
  await promisify((done: (error?: Error) => void) => void session.regenerate(done))()
}

/** `identity` must have been read before its password was checked: a reset meanwhile then wins. */
export async function startSession(
  req: MedusaRequest,
  res: MedusaResponse,
  identity: Identity,
  passedMfa = false,
): Promise<void> {
  const { id, marks } = identity
  await endSession(req)
  sessionOf(req).auth_context = {
    actor_type: marks.user_id ? "user" : "customer",
    actor_id: marks.user_id ?? marks.customer_id ?? "",
    auth_identity_id: id,
    auth_provider: PASSWORD_PROVIDER,
    app_metadata: marks,
    user_metadata: {},
    mfa_enabled: passedMfa,
    mfa_challenge_completed_at: passedMfa ? new Date().toISOString() : null,
    iat: Math.floor(Date.now() / 1000),
  }
  rememberDevice(res, identity)
}
