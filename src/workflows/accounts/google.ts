import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createCustomerAccountWorkflow } from "@medusajs/medusa/core-flows"
import { GOOGLE_PROVIDER, PASSWORD_PROVIDER, type Identity } from "../../domain/accounts/identity"
import { inTransaction } from "../../medusa-patches/transaction"
import { findIdentity, isProven, readIdentity } from "../../queries/accounts/account"
import { addressLock, withLock } from "../lock"
import { confirmAddress, endSessions } from "./identity"

export interface GoogleProfile {
  subject: string
  email: string
  name?: string
  /** Whether Google itself keeps the mailbox. */
  isVouchedFor: boolean
}

type Joined = { identityId: string } | { refused: "staff" | "unvouched" }

/** Finds or makes the customer's identity for a verified Google address. */
export function joinGoogle(container: MedusaContainer, profile: GoogleProfile): Promise<Joined> {
  return withLock(container, addressLock(profile), () =>
    inTransaction(container, () => link(container, profile)),
  )
}

async function link(
  container: MedusaContainer,
  { subject, email, name, isVouchedFor }: GoogleProfile,
): Promise<Joined> {
  const auth = container.resolve(Modules.AUTH)
  const google = { provider: GOOGLE_PROVIDER, entity_id: subject }
  const [known] = await auth.listProviderIdentities(google)
  if (known?.auth_identity_id) return { identityId: known.auth_identity_id }

  const existing = await findIdentity(container, { entity_id: email })
  if (existing?.appMetadata.user_id) return { refused: "staff" }
  if (existing && !isVouchedFor) return { refused: "unvouched" }
  const identity = existing ?? (await createIdentity(container, email))

  if (!(await isProven(container, identity))) {
    // Whoever chose this password may have been lying in wait under another's address.
    await auth.updateProviderIdentities({
      id: identity.passwordId,
      provider_metadata: { password: null },
    })
    await endSessions(container, identity.id)
    await confirmAddress(container, identity, "proven")
  }
  if (!identity.appMetadata.customer_id) {
    const input = { authIdentityId: identity.id, customerData: { email, first_name: name } }
    await createCustomerAccountWorkflow(container).run({ input })
  }
  await auth.createProviderIdentities({ ...google, auth_identity_id: identity.id })
  return { identityId: identity.id }
}

async function createIdentity(container: MedusaContainer, email: string): Promise<Identity> {
  const { id } = await container.resolve(Modules.AUTH).createAuthIdentities({
    provider_identities: [{ provider: PASSWORD_PROVIDER, entity_id: email }],
  })
  return readIdentity(container, id)
}
