import { MedusaError } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { Login } from "#contract/account"
import { findIdentity, isProven } from "../../../queries/identity"
import { mark, registerAnew } from "../../identity/writes"
import { removeCustomerWorkflow } from "../../remove-customer"

export const giveLoginStep = createStep(
  "give-login",
  async ({ userId, login }: { userId: string; login: Login }, { container }) => {
    const earlier = await findIdentity(container, { entity_id: login.email })
    const customerId = earlier?.marks.customer_id
    if (earlier && customerId) {
      if (await isProven(container, earlier)) {
        const message = `${login.email} is a customer's account. Delete that first, or use another address.`
        throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
      }
      // Otherwise anyone could keep a person off the team by signing up under their address.
      await removeCustomerWorkflow(container).run({ input: { id: customerId } })
    }
    await mark(container, await registerAnew(container, login), { user_id: userId })
    return new StepResponse(undefined)
  },
)
