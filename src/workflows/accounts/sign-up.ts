import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  when,
} from "@medusajs/framework/workflows-sdk"
import {
  acquireLockStep,
  createCustomerAccountWorkflow,
  releaseLockStep,
} from "@medusajs/medusa/core-flows"
import type { Login, SignUp } from "#contract/account"
import { findIdentity } from "../../queries/accounts/account"
import { addressLock } from "../lock"
import { replaceIdentity } from "./identity"

/** An identity without an account is a sign-up that broke off, and doesn't hold its address. */
const claimAddressStep = createStep(
  "claim-address",
  async (login: Login, { container }) => {
    const { appMetadata } = (await findIdentity(container, { entity_id: login.email })) ?? {}
    const taken = appMetadata?.customer_id || appMetadata?.user_id
    return new StepResponse({
      identityId: taken ? undefined : await replaceIdentity(container, login),
    })
  },
  async (claim, { container }) => {
    if (claim?.identityId)
      await container.resolve(Modules.AUTH).deleteAuthIdentities([claim.identityId])
  },
)

/** Makes a customer's account, unless the address has an account already. */
export const signUpWorkflow = createWorkflow("sign-up", (signUp: SignUp) => {
  const lock = transform(signUp, addressLock)
  acquireLockStep(lock)
  const claim = claimAddressStep(signUp)

  when("address-is-free", claim, ({ identityId }) => Boolean(identityId)).then(() => {
    const input = transform({ claim, signUp }, (data) => ({
      authIdentityId: data.claim.identityId!,
      customerData: { email: data.signUp.email, first_name: data.signUp.username },
    }))
    createCustomerAccountWorkflow.runAsStep({ input })
  })

  releaseLockStep(lock)
})
