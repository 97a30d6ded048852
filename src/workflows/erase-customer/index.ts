import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { removeCustomerAccountWorkflow } from "@medusajs/medusa/core-flows"

// Medusa only marks a customer as deleted, and would keep their name, number and address for good.
const eraseRowsStep = createStep("erase-rows", async (id: string, { container }) => {
  await container.resolve(Modules.CUSTOMER).deleteCustomers(id)
  return new StepResponse(undefined)
})

/** Past orders stay, with the details that were given for each. */
export const eraseCustomerWorkflow = createWorkflow("erase-customer", ({ id }: { id: string }) => {
  removeCustomerAccountWorkflow.runAsStep({ input: { customerId: id } })
  eraseRowsStep(id)
  return new WorkflowResponse(undefined)
})
