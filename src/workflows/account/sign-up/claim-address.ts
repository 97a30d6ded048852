import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { Login } from "#contract/account"
import { findIdentity } from "../../../queries/identity"
import { registerAnew } from "../identity"

/** An identity without an account is a sign-up that broke off, and doesn't hold its address. */
export const claimAddressStep = createStep(
  "claim-address",
  async (login: Login, { container }) => {
    const { marks } = (await findIdentity(container, { entity_id: login.email })) ?? {}
    const taken = marks?.customer_id || marks?.user_id
    return new StepResponse({
      identityId: taken ? undefined : await registerAnew(container, login),
    })
  },
  async (claim, { container }) => {
    if (claim?.identityId)
      await container.resolve(Modules.AUTH).deleteAuthIdentities([claim.identityId])
  },
)
