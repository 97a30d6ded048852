import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import { deleteCustomersWorkflow } from "@medusajs/medusa/core-flows"
import { deleteLoginsStep } from "./delete-logins"

export const removeCustomerWorkflow = createWorkflow(
  "remove-customer",
  ({ id }: { id: string }) => {
    deleteCustomersWorkflow.runAsStep({ input: { ids: [id] } })
    deleteLoginsStep({ customer_id: id })
  },
)
