import { createHmac, randomUUID } from "node:crypto"
import { promisify } from "node:util"
import {
  getAuthContextFromJwtToken,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http"
import type { Session } from "express-session"
import {
  isCredentialValid,
  PASSWORD_PROVIDER,
  type Credential,
  type Identity,
} from "../domain/accounts/identity"
import { cookieOptions, keyFor } from "../environment"
import { unauthorized } from "../errors"
import { findIdentity, readIdentity } from "../queries/accounts/account"
import { guard, type GuardedRequest } from "./guards/guard"

interface ShopSession extends Session {
  /** Medusa reads this, so one session serves the shop and the dashboard. */
  auth_context?: Credential & Record<string, unknown>
  /** The password was right, and the MFA code is still to come. */
  awaiting_mfa?: { identity: Identity; challengeId: string }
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
  const { id, appMetadata } = identity
  await endSession(req)
  sessionOf(req).auth_context = {
    actor_type: appMetadata.user_id ? "user" : "customer",
    actor_id: appMetadata.user_id ?? appMetadata.customer_id ?? "",
    auth_identity_id: id,
    auth_provider: PASSWORD_PROVIDER,
    app_metadata: appMetadata,
    user_metadata: {},
    mfa_enabled: passedMfa,
    mfa_challenge_completed_at: passedMfa ? new Date().toISOString() : null,
    iat: Math.floor(Date.now() / 1000),
  }
  rememberDevice(res, identity)
}

const COOKIE = "gadgethub.device"
const YEAR_MS = 365 * 24 * 60 * 60 * 1000

/** What ends an account's sessions makes strangers of its browsers too. */
function signDevice(deviceId: string, { id, appMetadata }: Identity): string {
  const mac = createHmac("sha256", keyFor("device")).update(
    `${deviceId} ${id} ${appMetadata.epoch}`,
  )
  return `${deviceId}.${mac.digest("base64url")}`
}

export function rememberDevice(res: MedusaResponse, identity: Identity): void {
  res.cookie(COOKIE, signDevice(randomUUID(), identity), { ...cookieOptions, maxAge: YEAR_MS })
}

/** The id of this browser, if it is one that has signed in to the account. */
export async function knownDevice(req: MedusaRequest, email: string): Promise<string | undefined> {
  const sealed = (req.cookies as Record<string, unknown>)[COOKIE]
  if (typeof sealed !== "string") return undefined
  const [deviceId = ""] = sealed.split(".")
  const identity = await findIdentity(req.scope, { entity_id: email })
  return identity && sealed === signDevice(deviceId, identity) ? deviceId : undefined
}

function bearerOf(req: GuardedRequest): Credential | null {
  return getAuthContextFromJwtToken(req.headers.authorization, keyFor("jwt"), ["bearer"], ["*"])
}

/** For a guard that runs before Medusa has chosen between the request's session and its token. */
export async function callerOf(req: GuardedRequest): Promise<Identity> {
  const token = bearerOf(req)
  const session = sessionOf(req).auth_context
  // Otherwise the guard could judge one account, and Medusa act for the other.
  if (token && session && token.auth_identity_id !== session.auth_identity_id) await endSession(req)
  const id = (token ?? session)?.auth_identity_id
  if (!id) unauthorized()
  return readIdentity(req.scope, id)
}

/** Makes a request whose session or token has been ended into a visitor's. */
export const dropEndedCredentials = guard(async (req) => {
  const hasEnded = async (credential?: Credential | null): Promise<boolean> => {
    const auth_identity_id = credential?.auth_identity_id
    if (!auth_identity_id) return false
    return !isCredentialValid(
      credential,
      (await findIdentity(req.scope, { auth_identity_id }))?.appMetadata,
    )
  }
  const [sessionEnded, tokenEnded] = await Promise.all([
    hasEnded(sessionOf(req).auth_context),
    hasEnded(bearerOf(req)),
  ])
  if (sessionEnded) await endSession(req)
  if (tokenEnded) delete req.headers.authorization
  // Medusa has filled this in before any middleware of ours runs.
  if (sessionEnded || tokenEnded) Reflect.deleteProperty(req, "auth_context")
})
