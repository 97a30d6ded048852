import type { AuthenticationResponse, AuthIdentityDTO } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { OwnerLogin } from "#contract/operator"

const PROVIDER = "emailpass"

export const setPasswordStep = createStep(
  "set-password",
  async ({ login, userId }: { login: OwnerLogin; userId: string }, { container }) => {
    const auth = container.resolve(Modules.AUTH)
    const { email, password } = login
    const [identity] = await auth.listAuthIdentities({
      provider_identities: { provider: PROVIDER, entity_id: email },
    })
    if (identity?.app_metadata?.customer_id) {
      const message = `${email} is a customer's account. An owner needs an address of their own.`
      throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
    }

    if (identity?.app_metadata?.user_id === userId) {
      identityFrom(await auth.updateProvider(PROVIDER, { entity_id: email, password }))
    } else {
      // Anyone can register an address, and the token from that must not become an owner's.
      if (identity) await auth.deleteAuthIdentities([identity.id])
      const { id } = identityFrom(await auth.register(PROVIDER, { body: { email, password } }))
      await auth.updateAuthIdentities({ id, app_metadata: { user_id: userId } })
    }
    return new StepResponse(undefined)
  },
)

function identityFrom({ authIdentity, error }: AuthenticationResponse): AuthIdentityDTO {
  if (authIdentity) return authIdentity
  throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, `The password was not saved: ${error}`)
}
