import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { createStep, createWorkflow } from "@medusajs/framework/workflows-sdk"
import {
  adjustInventoryLevelsStep,
  cancelOrdersStep,
  deleteReservationsByLineItemsStep,
  emitEventStep,
} from "@medusajs/medusa/core-flows"
import { cancellationOf } from "../../../modules/chat-checkout/desk/cancellation"
import { liveParcels } from "../../../modules/chat-checkout/progress"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readRestock, type Restock } from "../../../queries/desk/restock"
import { changeOrderWorkflow, type Change } from "../change-order"
import { closeCollectionsStep } from "../money/ask-for-balance"
import { clearWayStep } from "../steps/clear-way"
import { markTicketStep, type TicketUpdate } from "../steps/mark-ticket"

interface Input {
  ticket: TicketUpdate
  change: Change
  lineIds: string[]
  parcelIds: string[]
  restock: Restock[]
}

const cancelParcelsStep = createStep("cancel-parcels", async (ids: string[], { container }) => {
  for (const id of ids) await container.resolve(Modules.FULFILLMENT).cancelFulfillment(id)
})

// Medusa's own cancellation would record an advance as paid back, when nobody has paid it back yet.
const cancelAtDeskWorkflow = createWorkflow("cancel-at-desk", (input: Input) => {
  const { id } = input.ticket
  clearWayStep({ order_id: id, force: true })
  markTicketStep(input.ticket)
  deleteReservationsByLineItemsStep(input.lineIds)
  changeOrderWorkflow.runAsStep({ input: input.change })
  cancelOrdersStep({ orderIds: [id] })
  // Only now, so that a crash can leave the count too low but never too high.
  adjustInventoryLevelsStep(input.restock)
  cancelParcelsStep(input.parcelIds)
  closeCollectionsStep(id)
  emitEventStep({ eventName: OrderWorkflowEvents.CANCELED, data: { id } })
})

/** `by` is `null` for the shopper, and for the shop acting by itself. */
export async function cancelOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string | null,
  reason: string | null = null,
): Promise<void> {
  const parcels = liveParcels(order)
  const packed = parcels.flatMap(({ items, location_id }) =>
    items.map((item) => ({ ...item, location_id })),
  )
  const input: Input = {
    ticket: { id: order.id, cancelled_by: by, cancel_reason: reason },
    change: { order_id: order.id, created_by: by ?? undefined, actions: cancellationOf(order) },
    lineIds: order.items.map(({ id }) => id),
    // One that the dashboard marked as shipped has to stay so.
    parcelIds: parcels.filter(({ shipped_at }) => !shipped_at).map(({ id }) => id),
    restock: await readRestock(container, packed),
  }
  await cancelAtDeskWorkflow(container).run({ input })
}
