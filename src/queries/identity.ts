import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { PASSWORD_PROVIDER, type Identity } from "../modules/account/identity"
import { unauthorized } from "../refusals"

export async function findIdentity(
  container: MedusaContainer,
  by: { entity_id: string } | { auth_identity_id: string },
): Promise<Identity | undefined> {
  const [login] = await container
    .resolve(Modules.AUTH)
    .listProviderIdentities(
      { ...by, provider: PASSWORD_PROVIDER },
      { relations: ["auth_identity"] },
    )
  return (
    login?.auth_identity && {
      id: login.auth_identity.id,
      email: login.entity_id,
      marks: login.auth_identity.app_metadata ?? {},
      passwordId: login.id,
      hasPassword: Boolean(login.provider_metadata?.password),
    }
  )
}

export async function readIdentity(container: MedusaContainer, id: string): Promise<Identity> {
  const identity = await findIdentity(container, { auth_identity_id: id })
  return identity ?? unauthorized("This account is gone.")
}

/** The record that Medusa's `authVerificationsPerActor` looks for. */
export function verificationOf({ id, email }: Identity): {
  auth_identity_id: string
  entity_id: string
  entity_type: string
} {
  return { auth_identity_id: id, entity_id: email, entity_type: "email" }
}

/** True also where confirming was waived. */
export async function isConfirmed(
  container: MedusaContainer,
  identity: Identity,
): Promise<boolean> {
  const [record] = await container
    .resolve(Modules.AUTH)
    .listAuthVerifications(verificationOf(identity))
  return Boolean(record?.verified_at)
}

/** Whether the account's holder has shown that the address is theirs. */
export async function isProven(container: MedusaContainer, identity: Identity): Promise<boolean> {
  return !identity.marks.confirmation_waived && (await isConfirmed(container, identity))
}
