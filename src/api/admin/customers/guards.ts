import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { notAllowed } from "../../../refusals"
import { guard } from "../../guards/guard"
import { on } from "../../on"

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
