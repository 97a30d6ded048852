import { createStep } from "@medusajs/framework/workflows-sdk"
import type { Login } from "#contract/account"
import { findIdentity, isProven } from "../../../queries/identity"
import { notAllowed } from "../../../refusals"
import { markIdentity, registerAnew } from "../../account/identity"
import { removeCustomerWorkflow } from "../../account/remove-customer"

export const giveLoginStep = createStep(
  "give-login",
  async ({ userId, login }: { userId: string; login: Login }, { container }) => {
    const earlier = await findIdentity(container, { entity_id: login.email })
    const customerId = earlier?.marks.customer_id
    if (earlier && customerId) {
      if (await isProven(container, earlier)) {
        notAllowed(
          `${login.email} is a customer's account. Delete that first, or use another address.`,
        )
      }
      // Otherwise anyone could keep a person off the team by signing up under their address.
      await removeCustomerWorkflow(container).run({ input: { id: customerId } })
    }
    await markIdentity(container, await registerAnew(container, login), { user_id: userId })
  },
)
