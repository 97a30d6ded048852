import type { CustomerAddressDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Account } from "#contract/account"
import { ACCOUNT } from "../modules/account"
import { readIdentity } from "./identity"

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
  const { email, marks, hasPassword } = await readIdentity(container, identityId)
  const id = marks.user_id ?? marks.customer_id ?? ""
  const accounts = container.resolve(ACCOUNT)
  const [avatar] = await accounts.listAvatars({ id })
  const shared = { id, email, has_password: hasPassword, avatar_url: avatar?.url ?? null }

  if (marks.user_id) {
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
