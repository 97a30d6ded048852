import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { removeCustomerWorkflow } from "../../../../workflows/accounts/remove-customer"

/** Replaces only this one of Medusa's handlers, which would leave the customer's login behind. */
export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(req.params.id)
  await removeCustomerWorkflow(req.scope).run({ input: { id } })
  res.json({ id, object: "customer", deleted: true })
}
