import { createStep, createWorkflow } from "@medusajs/framework/workflows-sdk"
import { deleteCustomersWorkflow } from "@medusajs/medusa/core-flows"
import { normalizePhone } from "#contract/phone"
import { DEMAND } from "../../modules/demand"
import { findDeliveryAddress } from "../../queries/account"
import { deleteLoginsStep } from "./delete-logins"

const leaveWaitingListsStep = createStep(
  "leave-waiting-lists",
  async (id: string, { container }) => {
    const address = await findDeliveryAddress(container, id)
    await container.resolve(DEMAND).alerts.removeCustomer(id, normalizePhone(address?.phone ?? ""))
  },
)

export const removeCustomerWorkflow = createWorkflow(
  "remove-customer",
  ({ id }: { id: string }) => {
    // First, because the profile's number goes with the customer.
    leaveWaitingListsStep(id)
    deleteCustomersWorkflow.runAsStep({ input: { ids: [id] } })
    deleteLoginsStep({ customer_id: id })
  },
)
