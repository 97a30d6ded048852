import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep, createWorkflow, StepResponse } from "@medusajs/framework/workflows-sdk"
import {
  createCustomerAddressesWorkflow,
  updateCustomerAddressesWorkflow,
  updateCustomersWorkflow,
  updateUsersWorkflow,
} from "@medusajs/medusa/core-flows"
import type { Account, DeliveryDetails, ProfileUpdate } from "#contract/account"
import { findDeliveryAddress } from "../../queries/account"

interface Input {
  account: Account
  update: ProfileUpdate
}

const saveNameStep = createStep(
  "save-name",
  async ({ account, update }: Input, { container }) => {
    await saveName(container, { ...account, full_name: update.full_name ?? account.full_name })
    return new StepResponse(undefined, account)
  },
  async (before, { container }) => {
    if (before) await saveName(container, before)
  },
)

const saveDeliveryStep = createStep(
  "save-delivery",
  async ({ account, update }: Input, { container }) => {
    if (update.delivery && account.role === "customer")
      await saveDelivery(container, account.id, update.delivery)
  },
)

export const updateProfileWorkflow = createWorkflow("update-profile", (input: Input) => {
  saveNameStep(input)
  saveDeliveryStep(input)
})

// Many names here don't part into a first and a last, so the whole is kept as the first.
async function saveName(
  container: MedusaContainer,
  { id, role, full_name }: Account,
): Promise<void> {
  const name = { first_name: full_name, last_name: null }
  await (role === "customer"
    ? updateCustomersWorkflow(container).run({ input: { selector: { id }, update: name } })
    : updateUsersWorkflow(container).run({ input: { updates: [{ id, ...name }] } }))
}

async function saveDelivery(
  container: MedusaContainer,
  customer_id: string,
  { phone = "", city = "", address = "" }: DeliveryDetails,
): Promise<void> {
  const update = { phone, city, address_1: address, country_code: "pk" }
  const { id } = (await findDeliveryAddress(container, customer_id)) ?? {}
  await (id
    ? updateCustomerAddressesWorkflow(container).run({ input: { selector: { id }, update } })
    : createCustomerAddressesWorkflow(container).run({
        input: { addresses: [{ ...update, customer_id, is_default_shipping: true }] },
      }))
}
