import { createCustomerAccountWorkflow } from "@medusajs/medusa/core-flows"
import { environment } from "../../environment"
import { isProven, readIdentity } from "../../queries/accounts/account"
import { confirmAddress } from "../accounts/identity"

// An account made while no mail can be sent must not be locked out on the day that mail is set up.
createCustomerAccountWorkflow.hooks.validate(async ({ input }, { container }) => {
  if (environment.SMTP_URL) return
  const identity = await readIdentity(container, input.authIdentityId)
  if (!(await isProven(container, identity))) await confirmAddress(container, identity, "waived")
})
