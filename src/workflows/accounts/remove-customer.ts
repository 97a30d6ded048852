import { Modules } from "@medusajs/framework/utils"
import { createStep, createWorkflow } from "@medusajs/framework/workflows-sdk"
import { deleteCustomersWorkflow } from "@medusajs/medusa/core-flows"
import { normalizePhone } from "#contract/phone"
import { DEMAND } from "../../modules/demand"

import { findDeliveryAddress } from "../../queries/accounts/account"
import { graph } from "../../queries/graph"
import { unsignReviews } from "../reviews/reviews"
import { deleteLoginsStep } from "./identity"

const leaveWaitingListsStep = createStep(
  "leave-waiting-lists",
  async (id: string, { container }) => {
    const address = await findDeliveryAddress(container, id)
    const orders = await graph<{ shipping_address: { phone: string | null } | null }>(container, {
      entity: "order",
      fields: ["shipping_address.phone"],
      filters: { customer_id: id },
    })
    const phones = [address, ...orders.map((order) => order.shipping_address)].flatMap(
      (each) => normalizePhone(each?.phone ?? "") ?? [],
    )
    await container.resolve(DEMAND).alerts.removeCustomer(id, phones)
  },
)

const unsignReviewsStep = createStep("unsign-reviews", async (id: string, { container }) => {
  const orders = await graph<{ id: string }>(container, {
    entity: "order",
    fields: ["id"],
    filters: { customer_id: id },
  })
  await unsignReviews(
    container,
    orders.map((order) => order.id),
  )
})

export const removeCustomerWorkflow = createWorkflow(
  "remove-customer",
  ({ id }: { id: string }) => {
    // First, because the profile's number goes with the customer.
    leaveWaitingListsStep(id)
    unsignReviewsStep(id)
    deleteCustomersWorkflow.runAsStep({ input: { ids: [id] } })
    deleteLoginsStep({ customer_id: id })
  },
)

// Medusa only marks a customer as deleted, and would keep their name, number and address for good.
const eraseRowsStep = createStep("erase-rows", async (id: string, { container }) => {
  await container.resolve(Modules.CUSTOMER).deleteCustomers(id)
})

/** Past orders stay, with the details that were given for each. */
export const eraseCustomerWorkflow = createWorkflow("erase-customer", ({ id }: { id: string }) => {
  removeCustomerWorkflow.runAsStep({ input: { id } })
  eraseRowsStep(id)
})
