import { Modules } from "@medusajs/framework/utils"
import { createStep, createWorkflow } from "@medusajs/framework/workflows-sdk"
import { removeCustomerWorkflow } from "./remove-customer"

// Medusa only marks a customer as deleted, and would keep their name, number and address for good.
const eraseRowsStep = createStep("erase-rows", async (id: string, { container }) => {
  await container.resolve(Modules.CUSTOMER).deleteCustomers(id)
})

/** Past orders stay, with the details that were given for each. */
export const eraseCustomerWorkflow = createWorkflow("erase-customer", ({ id }: { id: string }) => {
  removeCustomerWorkflow.runAsStep({ input: { id } })
  eraseRowsStep(id)
})
