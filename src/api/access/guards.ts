import { hash, timingSafeEqual } from "node:crypto"
import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { emailAddress, newPassword } from "#contract/schemas/fields"
import { PASSWORD_PROVIDER } from "../../domain/accounts/identity"
import { keyFor } from "../../environment"
import { forbidden, notFound, unauthorized } from "../../errors"
import { routeOf, type MatchedRoute } from "../../medusa-patches/matched-route"
import { ACCOUNT } from "../../modules/account"
import { actorIdOf, guard, isRead, type GuardedRequest } from "../guards/guard"
import { on, validBody } from "../validation"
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

type Caller = Pick<GuardedRequest, "scope" | "auth_context">

/** Follows the keys that were made with keys back to a person. */
async function makerOf(req: Caller, keyId: string): Promise<string> {
  const [key] = await req.scope.resolve(Modules.API_KEY).listApiKeys({ id: keyId })
  return key ? makerOf(req, key.created_by) : keyId
}

/** A secret key acts for the owner who made it. */
async function isOwner(req: Caller): Promise<boolean> {
  const { actor_type, actor_id } = req.auth_context
  const userId = actor_type === "api-key" ? await makerOf(req, actor_id) : actor_id
  return (await req.scope.resolve(ACCOUNT).roleOf(userId)) === "owner"
}

function isReadOnlyKey({ scope, auth_context }: Caller): Promise<boolean> | false {
  return (
    auth_context.actor_type === "api-key" &&
    scope.resolve(ACCOUNT).isReadOnly(auth_context.actor_id)
  )
}

/** A read-only key reads what an assistant can. */
export async function seesCosts(req: Caller): Promise<boolean> {
  return (await isOwner(req)) && !(await isReadOnlyKey(req))
}

async function requireStaff(req: GuardedRequest, audience: "assistant" | "owner"): Promise<void> {
  const isKey = req.auth_context.actor_type === "api-key"
  const readsKeys = KEY_RELATION.test(JSON.stringify([req.query.fields, req.query.order]))
  const isForOwners = audience === "owner" || readsKeys
  if (isKey && !(await isOwner(req))) {
    unauthorized("This key was made by somebody who is not an owner any more.")
  }
  // A backup or an invitation would give such a key a way to write.
  if ((isForOwners || !isRead(req)) && (await isReadOnlyKey(req))) {
    forbidden(
      "This key is read-only: it can read what an assistant can, and change nothing.",
      "read_only_key",
    )
  }
  if (!isKey && isForOwners && !(await isOwner(req))) forbidden("Only an owner can do this.")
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
  if (audience === "nobody") {
    const advice = AUDIENCES.has(route.name)
      ? ""
      : " To open it, name it in src/api/access/routes.ts."
    forbidden(`This route is closed in this shop.${advice}`, "route_closed")
  }
  // The operator's key is asked for by `requireOperator`, below.
  if (audience !== "visitor" && audience !== "operator" && !callerId) unauthorized()
  if (audience === "assistant" || audience === "owner") await requireStaff(req, audience)
  if (Object.values(route.params).some((value = "") => /\p{Cc}/u.test(value))) {
    notFound("No id or name has a control character in it.")
  }
})

/** What an assistant can also list by its own route. */
const ASSISTANTS_ENTITIES = [
  "order",
  "product",
  "product_variant",
  "product_category",
  "product_collection",
  "customer",
  "customer_group",
  "inventory_item",
  "promotion",
  "campaign",
  "price_list",
  "user",
  "region",
  "tax_region",
  "return_reason",
  "sales_channel",
  "product_type",
  "product_tag",
  "stock_location",
  "shipping_profile",
]

// The dashboard asks for every kind at once, so the rest are left out and not refused.
const narrowForAssistants = guard(async (req) => {
  if (await seesCosts(req)) return
  const query = req.validatedQuery as { entity?: string[] }
  const asked = query.entity?.length ? query.entity : ASSISTANTS_ENTITIES
  query.entity = asked.filter((entity) => ASSISTANTS_ENTITIES.includes(entity))
  if (query.entity.length === 0) forbidden("Only an owner can do this.")
})

export const searchMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/search", narrowForAssistants),
]

// The storefront passes none of these routes on, but other users of the machine can reach them.
const requireOperator = guard((req) => {
  const digest = (header: string): Buffer => hash("sha256", header, "buffer")
  const expected = digest(`Bearer ${keyFor("operator")}`)
  if (!timingSafeEqual(digest(req.headers.authorization ?? ""), expected)) {
    unauthorized("The running shop has another GADGETHUB_SECRET.")
  }
})

const ownerLogin = z.object({ email: emailAddress, password: newPassword })

export const operatorMiddlewares: MiddlewareRoute[] = [
  { matcher: "/operator", middlewares: [requireOperator] },
  on("POST", "/operator/owners", validBody(ownerLogin)),
]
