import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { MAX_SAVED_ADDRESSES } from "#contract/limits"
import { readIdentity } from "../../../queries/identity"
import { notAllowed } from "../../../refusals"
import { lockOn } from "../../../workflows/lock"
import { guard } from "../../guards/guard"
import { holdLock } from "../../guards/hold-lock"
import { requireRoomFor } from "../../input/guards"
import { on } from "../../on"

// Medusa stores the address as it was typed, and the account is found by its login's.
const useLoginAddress = guard<{ email?: string | null }>(async (req) => {
  const { email } = await readIdentity(req.scope, req.auth_context.auth_identity_id)
  if (req.validatedBody.email?.toLowerCase() === email) req.validatedBody.email = email
})

const takeTurns = guard((req, res) =>
  holdLock(req, res, lockOn(`customer:${req.auth_context.actor_id}`)),
)

const limitProfile = guard(async ({ scope, auth_context, body }) => {
  const customer = await scope.resolve(Modules.CUSTOMER).retrieveCustomer(auth_context.actor_id)
  requireRoomFor("metadata", customer.metadata, body?.metadata)
})

const limitAddresses = guard(async ({ scope, auth_context, params, body }) => {
  const addresses = await scope
    .resolve(Modules.CUSTOMER)
    .listCustomerAddresses({ customer_id: auth_context.actor_id })
  if (!params.address_id && addresses.length >= MAX_SAVED_ADDRESSES) {
    notAllowed(`An account can have at most ${MAX_SAVED_ADDRESSES} addresses. Delete one first.`)
  }
  const stored = addresses.find(({ id }) => id === params.address_id)
  requireRoomFor("metadata", stored?.metadata, body?.metadata)
})

const ME = "/store/customers/me"

export const profileMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/customers", useLoginAddress),
  on("POST", ME, takeTurns, limitProfile),
  on("POST", `${ME}/addresses`, takeTurns, limitAddresses),
  on("POST", `${ME}/addresses/:address_id`, takeTurns, limitAddresses),
]
