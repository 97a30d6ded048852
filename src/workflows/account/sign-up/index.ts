import { createWorkflow, transform, when } from "@medusajs/framework/workflows-sdk"
import {
  acquireLockStep,
  createCustomerAccountWorkflow,
  releaseLockStep,
} from "@medusajs/medusa/core-flows"
import type { SignUp } from "#contract/account"
import { addressLock } from "../../lock"
import { claimAddressStep } from "./claim-address"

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
