import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { statusOf } from "../../../../../domain/orders/status"
import { requireStatus } from "../../../../../domain/orders/steps"
import { notAllowed } from "../../../../../errors"
import { graph } from "../../../../../queries/graph"
import { readOrderForWrite } from "../../../../../workflows/orders/change-order"
import { cancelOrder } from "../../../../../workflows/orders/steps"

/** Replaces Medusa's handler, which records every payment as paid back. */
export async function POST(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const { scope, params, auth_context, queryConfig } = req
  const order = await readOrderForWrite(scope, String(params.id))
  const status = statusOf(order)
  if (status === "dispatched") {
    notAllowed(
      "This order is dispatched. If its parcel came back, say so at the order desk. If it never left, cancel its fulfillment first.",
    )
  }
  requireStatus(status, ["new", "confirmed"])
  await cancelOrder(scope, order, auth_context.actor_id)
  const filters = { id: order.id }
  const [cancelled] = await graph(scope, { entity: "order", fields: queryConfig.fields, filters })
  res.json({ order: cancelled })
}
