import type { MedusaContainer } from "@medusajs/framework/types"
import {
  completeOrderWorkflow,
  markOrderFulfillmentAsDeliveredWorkflow,
} from "@medusajs/medusa/core-flows"
import { requireAllSent } from "../../../modules/chat-checkout/desk/dispatch"
import { liveParcels } from "../../../modules/chat-checkout/progress"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { clearWay, markTicket } from "../change-order"

export async function deliverOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  requireAllSent(order)
  await clearWay(container, order.id)
  await markTicket(container, { id: order.id, delivered_by: by })
  for (const { id } of liveParcels(order).filter(({ delivered_at }) => !delivered_at)) {
    const input = { orderId: order.id, fulfillmentId: id }
    await markOrderFulfillmentAsDeliveredWorkflow(container).run({ input })
  }
  await completeOrderWorkflow(container).run({ input: { orderIds: [order.id] } })
}
