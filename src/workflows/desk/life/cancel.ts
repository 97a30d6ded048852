import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { cancellationOf } from "../../../modules/chat-checkout/desk/cancellation"
import { liveParcels } from "../../../modules/chat-checkout/progress"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import type { StockCause } from "../../stock"
import { announce, changeOrder, clearWay, markTicket } from "../change-order"
import { closeCollections } from "../money/ask-for-balance"
import { releaseStock, restock } from "../stock"

/** Cancels the order's parcels, and puts what they hold back on the shelf. */
export async function recallParcels(
  container: MedusaContainer,
  order: OrderRecord,
  cause: Omit<StockCause, "order_id">,
): Promise<void> {
  const parcels = liveParcels(order)
  const packed = parcels.flatMap(({ items }) => items)
  await restock(container, packed, { ...cause, order_id: order.id })
  // One that the dashboard marked as shipped has to stay so.
  for (const { id } of parcels.filter(({ shipped_at }) => !shipped_at)) {
    await container.resolve(Modules.FULFILLMENT).cancelFulfillment(id)
  }
}

/** An advance stays owed. `by` is `null` for the shopper, and for the shop acting by itself. */
export async function cancelOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string | null,
  reason: string | null = null,
): Promise<void> {
  const { id } = order
  const actions = cancellationOf(order)
  await clearWay(container, id, { force: true })
  await markTicket(container, { id, cancelled_by: by, cancel_reason: reason })
  await releaseStock(container, order.items)
  await changeOrder(container, { order_id: id, created_by: by ?? undefined, actions })
  await container.resolve(Modules.ORDER).cancel(id)
  // After the order, which is how `sentParcels` tells a parcel that came back from one that was undone.
  await recallParcels(container, order, { reason: "cancellation", by })
  await closeCollections(container, id)
  await announce(container, OrderWorkflowEvents.CANCELED, { id })
}
