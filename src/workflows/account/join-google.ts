import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createCustomerAccountWorkflow } from "@medusajs/medusa/core-flows"
import { GOOGLE_PROVIDER, PASSWORD_PROVIDER, type Identity } from "../../modules/account/identity"
import { findIdentity, isProven, readIdentity } from "../../queries/identity"
import { addressLock, withLock } from "../lock"
import { confirmAddress, endSessions } from "./identity"

export interface GoogleProfile {
  subject: string
  email: string
  name?: string
}

/** Gives the id of the customer's identity for a verified Google address, or `null` for staff's. */
export function joinGoogle(
  container: MedusaContainer,
  profile: GoogleProfile,
): Promise<string | null> {
  return withLock(container, addressLock(profile), () => link(container, profile))
}

// Nothing here is undone: the link is made last, and the next sign-in finishes what one left.
async function link(
  container: MedusaContainer,
  { subject, email, name }: GoogleProfile,
): Promise<string | null> {
  const auth = container.resolve(Modules.AUTH)
  const google = { provider: GOOGLE_PROVIDER, entity_id: subject }
  const [known] = await auth.listProviderIdentities(google)
  if (known?.auth_identity_id) return known.auth_identity_id

  const identity =
    (await findIdentity(container, { entity_id: email })) ??
    (await createIdentity(container, email))
  if (identity.marks.user_id) return null

  if (!(await isProven(container, identity))) {
    // Whoever chose this password may have been lying in wait under another's address.
    await auth.updateProviderIdentities({
      id: identity.passwordId,
      provider_metadata: { password: null },
    })
    await endSessions(container, identity.id)
    await confirmAddress(container, identity, "proven")
  }
  if (!identity.marks.customer_id) {
    const input = { authIdentityId: identity.id, customerData: { email, first_name: name } }
    await createCustomerAccountWorkflow(container).run({ input })
  }
  await auth.createProviderIdentities({ ...google, auth_identity_id: identity.id })
  return identity.id
}

async function createIdentity(container: MedusaContainer, email: string): Promise<Identity> {
  const { id } = await container.resolve(Modules.AUTH).createAuthIdentities({
    provider_identities: [{ provider: PASSWORD_PROVIDER, entity_id: email }],
  })
  return readIdentity(container, id)
}
