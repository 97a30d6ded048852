import type { MedusaContainer } from "@medusajs/framework/types"
import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import {
  completeOrderWorkflow,
  markOrderFulfillmentAsDeliveredWorkflow,
} from "@medusajs/medusa/core-flows"
import { requireAllSent } from "../../../modules/chat-checkout/desk/dispatch"
import { liveParcels } from "../../../modules/chat-checkout/progress"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { clearWayStep } from "../steps/clear-way"
import { markTicketStep } from "../steps/mark-ticket"

const deliverParcelWorkflow = createWorkflow(
  "deliver-parcel",
  ({ orderId, fulfillmentId, by }: Record<"orderId" | "fulfillmentId" | "by", string>) => {
    clearWayStep({ order_id: orderId })
    markTicketStep({ id: orderId, delivered_by: by })
    markOrderFulfillmentAsDeliveredWorkflow.runAsStep({ input: { orderId, fulfillmentId } })
  },
)

export async function deliverOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  requireAllSent(order)
  for (const { id } of liveParcels(order).filter(({ delivered_at }) => !delivered_at)) {
    const input = { orderId: order.id, fulfillmentId: id, by }
    await deliverParcelWorkflow(container).run({ input })
  }
  await completeOrderWorkflow(container).run({ input: { orderIds: [order.id] } })
}
