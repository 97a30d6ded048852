import { getAuthContextFromJwtToken } from "@medusajs/framework/http"
import { keyFor } from "../../environment"
import { stillHolds, type Credential } from "../../modules/account/identity"
import { findIdentity } from "../../queries/identity"
import { sessionOf, endSession } from "../session"
import { guard, type GuardedRequest } from "./guard"

export function bearerOf(req: GuardedRequest): (Credential & { entity_id?: string }) | null {
  return getAuthContextFromJwtToken(req.headers.authorization, keyFor("jwt"), ["bearer"], ["*"])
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
