import { Modules } from "@medusajs/framework/utils"
import { routeOf, type MatchedRoute } from "../../medusa-patches/matched-route"
import { ACCOUNT } from "../../modules/account"
import { PASSWORD_PROVIDER } from "../../modules/account/identity"
import { forbidden, notFound, unauthorized } from "../../refusals"
import { actorIdOf, guard, type GuardedRequest } from "../guards/guard"
import { AUDIENCES, type Audience } from "./routes"

const API_PATH = /^\/(admin|auth|store)(\/|$)/i

/** Medusa's dashboard never follows these, and they lead from a record to the shop's keys. */
const KEY_RELATION = /api_?key/i

/** The list's word, narrowed for the routes whose path says what they act on. */
function audienceOf({ name, params }: MatchedRoute, callerId?: string): Audience {
  const { actor_type = "customer", auth_provider = PASSWORD_PROVIDER, workflow_id = "" } = params
  if (!["customer", "user"].includes(actor_type)) return "nobody"
  if (auth_provider !== PASSWORD_PROVIDER) return "nobody"
  // Any other workflow would do the work of a route without that route's guards.
  if (name.endsWith("/:workflow_id/run") && !workflow_id.startsWith("job-")) return "nobody"
  if (name === "POST /admin/users/:id" && params.id !== callerId) return "owner"
  return AUDIENCES.get(name) ?? "nobody"
}

/** Follows the keys that were made with keys back to a person. */
async function makerOf(req: GuardedRequest, keyId: string): Promise<string> {
  const [key] = await req.scope.resolve(Modules.API_KEY).listApiKeys({ id: keyId })
  return key ? makerOf(req, key.created_by) : keyId
}

/** A secret key acts for the owner who made it. */
export async function isOwner(req: GuardedRequest): Promise<boolean> {
  const { actor_type, actor_id } = req.auth_context
  const userId = actor_type === "api-key" ? await makerOf(req, actor_id) : actor_id
  return (await req.scope.resolve(ACCOUNT).roleOf(userId)) === "owner"
}

async function requireStaff(req: GuardedRequest, audience: "assistant" | "owner"): Promise<void> {
  const isKey = req.auth_context.actor_type === "api-key"
  const readsKeys = KEY_RELATION.test(JSON.stringify([req.query.fields, req.query.order]))
  if (audience === "assistant" && !isKey && !readsKeys) return
  if (await isOwner(req)) return
  if (isKey) unauthorized("This key was made by somebody who is not an owner any more.")
  forbidden("Only an owner can do this.")
}

/** Stands before every route. Medusa has by now read the session or token, for that API's actors. */
export const requireAccess = guard(async (req) => {
  const route = routeOf(req)
  if (!route) {
    if (API_PATH.test(req.path)) notFound("The API has no such route.")
    return
  }
  const callerId = actorIdOf(req)
  const audience = audienceOf(route, callerId)
  if (audience === "nobody") forbidden("This route is closed in this shop.", "route_closed")
  // The operator's key is asked for in `operator/guards.ts`.
  if (audience !== "visitor" && audience !== "operator" && !callerId) unauthorized()
  if (audience === "assistant" || audience === "owner") await requireStaff(req, audience)
  if (Object.values(route.params).some((value = "") => /\p{Cc}/u.test(value))) {
    notFound("No id or name has a control character in it.")
  }
})
