import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { PASSWORD_PROVIDER } from "../../modules/account/identity"
import { readIdentity } from "../../queries/identity"
import { confirmAddress, endSessions } from "./identity"

interface Input {
  identityId: string
  password: string
  /** Opening a link from a mail shows whose address it is. */
  byMail: boolean
}

/** Sets a password, and ends all of the account's sessions and tokens. */
export async function setPassword(container: MedusaContainer, input: Input): Promise<void> {
  const identity = await readIdentity(container, input.identityId)
  const { success, error } = await container
    .resolve(Modules.AUTH)
    .updateProvider(PASSWORD_PROVIDER, { entity_id: identity.email, password: input.password })
  if (!success)
    throw new MedusaError(
      MedusaError.Types.UNEXPECTED_STATE,
      `The password was not saved: ${error}`,
    )

  // In this order, a sign-in with the old password can't slip in between and outlive it.
  await endSessions(container, identity.id)
  if (input.byMail) await confirmAddress(container, identity, "proven")
}
