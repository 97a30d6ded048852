import { Modules } from "@medusajs/framework/utils"
import { ACCOUNT } from "../../modules/account"
import { assistantMay } from "../../modules/account/permissions"
import { forbidden, unauthorized } from "../../refusals"
import { guard, type GuardedRequest } from "./guard"

/** Medusa asks nobody to sign in for these. */
const OPEN_PATHS = ["/feature-flags", "/invites/accept"]

async function isOwner({ scope }: GuardedRequest, userId: string): Promise<boolean> {
  return (await scope.resolve(ACCOUNT).roleOf(userId)) === "owner"
}

/** Follows the keys that were made with keys back to a person. */
async function makerOf(req: GuardedRequest, keyId: string): Promise<string> {
  const [key] = await req.scope.resolve(Modules.API_KEY).listApiKeys({ id: keyId })
  return key ? makerOf(req, key.created_by) : keyId
}

/** Stands before every Admin route, Medusa's own too. */
export const requireStaffRole = guard(async (req) => {
  if (OPEN_PATHS.includes(req.path)) return
  if (!req.auth_context) unauthorized()

  const { actor_type, actor_id } = req.auth_context
  if (actor_type === "api-key") {
    if (await isOwner(req, await makerOf(req, actor_id))) return
    unauthorized("This key was made by somebody who is not an owner any more.")
  }
  if (!assistantMay(req.method, req.path, actor_id) && !(await isOwner(req, actor_id))) {
    forbidden("Only an owner can do this.")
  }
})
