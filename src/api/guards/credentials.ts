import { getAuthContextFromJwtToken } from "@medusajs/framework/http"
import { keyFor } from "../../environment"
import { stillHolds, type Credential, type Identity } from "../../modules/account/identity"
import { findIdentity, readIdentity } from "../../queries/identity"
import { unauthorized } from "../../refusals"
import { sessionOf, endSession } from "../session"
import { guard, type GuardedRequest } from "./guard"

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
    return !stillHolds(credential, (await findIdentity(req.scope, { auth_identity_id }))?.marks)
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
