import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { guard } from "../../guards/guard"

// The login would keep the old address, and the new one could neither sign in nor sign up.
const keepLoginAddress = guard(async (req) => {
  const email = req.body?.email
  if (email === undefined) return
  const [customer] = await req.scope.resolve(Modules.CUSTOMER).listCustomers({ id: req.params.id })
  if (customer?.has_account && customer.email !== email) {
    const message = "This customer signs in with their e-mail address, so it can't be changed."
    throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
  }
})

export const customerMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/customers/:id", methods: ["POST"], middlewares: [keepLoginAddress] },
]
