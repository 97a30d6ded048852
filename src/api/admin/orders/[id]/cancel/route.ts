import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { requireStatus } from "../../../../../modules/chat-checkout/desk/steps"
import { statusOf } from "../../../../../modules/chat-checkout/progress"
import { graph } from "../../../../../queries/graph"
import { notAllowed } from "../../../../../refusals"
import { adoptOrder } from "../../../../../workflows/desk/adopt"
import { cancelOrder } from "../../../../../workflows/desk/life/cancel"

/** Replaces Medusa's handler, which records every payment as paid back. */
export async function POST(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const { scope, params, auth_context, queryConfig } = req
  const order = await adoptOrder(scope, String(params.id))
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
