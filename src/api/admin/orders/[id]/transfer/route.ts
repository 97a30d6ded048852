import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HttpTypes } from "@medusajs/framework/types"
import { getOrderDetailWorkflow } from "@medusajs/medusa/core-flows"
import { transferOrder } from "../../../../../workflows/orders/change-order"

/** Replaces Medusa's route, to end the transfer at once. */
export async function POST(
  req: AuthenticatedMedusaRequest<HttpTypes.AdminRequestOrderTransfer>,
  res: MedusaResponse,
): Promise<void> {
  const [order_id, by] = [String(req.params.id), req.auth_context.actor_id]
  await transferOrder(req.scope, { ...req.validatedBody, order_id, logged_in_user: by })
  const { result: order } = await getOrderDetailWorkflow(req.scope).run({
    input: { order_id, fields: req.queryConfig.fields },
  })
  res.json({ order })
}
