import type { CustomerAddressDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Account } from "#contract/account"
import { databaseOf } from "../../database"
import { PASSWORD_PROVIDER, type Identity } from "../../domain/accounts/identity"
import { unauthorized } from "../../errors"
import { ACCOUNT } from "../../modules/account"

export function fullNameOf(person: {
  first_name: string | null
  last_name: string | null
}): string {
  return [person.first_name, person.last_name].filter(Boolean).join(" ")
}

export async function findDeliveryAddress(
  container: MedusaContainer,
  customerId: string,
): Promise<CustomerAddressDTO | undefined> {
  const [address] = await container
    .resolve(Modules.CUSTOMER)
    .listCustomerAddresses({ customer_id: customerId, is_default_shipping: true })
  return address
}

export async function readAccount(
  container: MedusaContainer,
  identityId: string,
): Promise<Account> {
  const { email, appMetadata, hasPassword } = await readIdentity(container, identityId)
  const id = appMetadata.user_id ?? appMetadata.customer_id ?? ""
  const accounts = container.resolve(ACCOUNT)
  const [avatar] = await accounts.listAvatars({ id })
  const shared = { id, email, has_password: hasPassword, avatar_url: avatar?.url ?? null }

  if (appMetadata.user_id) {
    const user = await container.resolve(Modules.USER).retrieveUser(id)
    return { ...shared, role: await accounts.roleOf(id), full_name: fullNameOf(user), delivery: {} }
  }
  const customer = await container.resolve(Modules.CUSTOMER).retrieveCustomer(id)
  const to = await findDeliveryAddress(container, id)
  const delivery = {
    phone: to?.phone || undefined,
    city: to?.city || undefined,
    address: to?.address_1 || undefined,
  }
  return { ...shared, role: "customer", full_name: fullNameOf(customer), delivery }
}

// SQL, because every request with a session asks, and Medusa's service takes several times as long.
const IDENTITY = `identity.id, entity_id as email, coalesce(app_metadata, '{}') as "appMetadata",
  login.id as "passwordId", coalesce(provider_metadata ->> 'password', '') <> '' as "hasPassword"`

export async function findIdentity(
  container: MedusaContainer,
  by: { entity_id: string } | { auth_identity_id: string },
): Promise<Identity | undefined> {
  const database = databaseOf(container)
  return await database({ login: "provider_identity" })
    .join({ identity: "auth_identity" }, "identity.id", "auth_identity_id")
    .where({
      ...by,
      provider: PASSWORD_PROVIDER,
      "login.deleted_at": null,
      "identity.deleted_at": null,
    })
    .first<Identity | undefined>(database.raw(IDENTITY))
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
  return !identity.appMetadata.confirmation_waived && (await isConfirmed(container, identity))
}
