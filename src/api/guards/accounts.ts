import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { MAX_SAVED_ADDRESSES } from "#contract/limits"
import { invalidField, notAllowed, unauthorized } from "../../errors"
import { readIdentity } from "../../queries/accounts/account"
import { lockOn } from "../../workflows/lock"
import { callerOf } from "../session"
import { on } from "../validation"
import { guard, holdLock } from "./guard"
import { requireRoomFor } from "./input"

// The login would keep the old address, and the new one could neither sign in nor sign up.
const keepLoginAddress = guard(async (req) => {
  const email = req.body?.email
  if (email === undefined) return
  const [customer] = await req.scope.resolve(Modules.CUSTOMER).listCustomers({ id: req.params.id })
  if (customer?.has_account && customer.email !== email) {
    notAllowed("This customer signs in with their e-mail address, so it can't be changed.")
  }
})

export const customerMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/customers/:id", keepLoginAddress),
]

// Medusa lets any login accept an invitation, under any address. Resetting, removing and promoting
// all rely on a member's address being that of their login.
const requireInvitedAddress = guard(async (req) => {
  const { email } = await callerOf(req)
  const { token } = req.query
  const invite = await req.scope
    .resolve(Modules.USER)
    .validateInviteToken(typeof token === "string" ? token : "")
    .catch(() => undefined)
  if (invite?.email.toLowerCase() !== email) {
    unauthorized("This invitation has expired, or was sent to another e-mail address.")
  }
  req.body = { ...req.body, email }
})

// Medusa's roles need a module that is not installed.
const refuseRoles = guard(({ body }) => {
  if (Array.isArray(body?.roles) && body.roles.length > 0) {
    invalidField(
      ["roles"],
      "Whoever is invited joins as an assistant. An owner can change that at /staff/team.",
    )
  }
})

export const inviteMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/invites/accept", middlewares: [requireInvitedAddress] },
  on("POST", "/admin/invites", refuseRoles),
]

// Medusa stores the address as it was typed, and the account is found by its login's.
const useLoginAddress = guard<{ email?: string | null }>(async (req) => {
  const { email } = await readIdentity(req.scope, req.auth_context.auth_identity_id)
  if (req.validatedBody.email?.toLowerCase() === email) req.validatedBody.email = email
})

const lockCustomer = guard((req, res) =>
  holdLock(req, res, lockOn(`customer:${req.auth_context.actor_id}`)),
)

const limitProfile = guard(async ({ scope, auth_context, body }) => {
  const customer = await scope.resolve(Modules.CUSTOMER).retrieveCustomer(auth_context.actor_id)
  requireRoomFor(["metadata"], customer.metadata, body?.metadata)
})

const limitAddresses = guard(async ({ scope, auth_context, params, body }) => {
  const addresses = await scope
    .resolve(Modules.CUSTOMER)
    .listCustomerAddresses({ customer_id: auth_context.actor_id })
  if (!params.address_id && addresses.length >= MAX_SAVED_ADDRESSES) {
    notAllowed(`An account can have at most ${MAX_SAVED_ADDRESSES} addresses. Delete one first.`)
  }
  const stored = addresses.find(({ id }) => id === params.address_id)
  requireRoomFor(["metadata"], stored?.metadata, body?.metadata)
})

const ME = "/store/customers/me"

export const profileMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/customers", useLoginAddress),
  on("POST", ME, lockCustomer, limitProfile),
  on("POST", `${ME}/addresses`, lockCustomer, limitAddresses),
  on("POST", `${ME}/addresses/:address_id`, lockCustomer, limitAddresses),
]
