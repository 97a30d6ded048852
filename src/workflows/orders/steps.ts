import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import {
  convertDraftOrderWorkflow,
  createOrderFulfillmentWorkflow,
} from "@medusajs/medusa/core-flows"
import type { OrderStep } from "#contract/desk"
import { sumOf, type OrderRecord } from "../../domain/orders/records"
import { liveParcels, statusOf } from "../../domain/orders/status"
import {
  cancelActions,
  requireAddress,
  requireAllSent,
  requireSameParcel,
  requireStep,
  unsentLines,
} from "../../domain/orders/steps"
import { parcelStateOf, trackingFields } from "../../domain/shipping/tracking"
import { checkImeis } from "../../domain/stock/imeis"
import { invalidField, notAllowed } from "../../errors"
import {
  completeOrder,
  convertDraft,
  createParcel,
  deliverParcel,
} from "../../medusa-patches/order-steps"
import { requireAvailable } from "../../queries/orders/quote"
import { DELIVERY_PROVIDER_ID, findShippingOption } from "../../queries/shipping/delivery"
import { requireUnusedNumber } from "../../queries/shipping/parcels"
import { hasAutomaticTaxes, readMarket } from "../../queries/shop/market"
import { readStockNeeds, type StockNeed, requireOnHand } from "../../queries/stock/stock"
import { markParcel } from "../shipping/correct-parcel"
import { recordImeis } from "../stock/imeis"
import { releaseStock, reserveStock, restock, setStockCause, type StockCause } from "../stock/stock"
import { changeOrder, closeOpenChange, emitEvent, updateOrderExtension } from "./change-order"
import { closeCollections } from "./payments"
import { countPromotions, uncountPromotions } from "./promotions"

/** A step that was taken already is no error, so that one whose answer was lost can be sent again. */
export async function takeStep(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  step: OrderStep,
): Promise<void> {
  const status = statusOf(order)
  requireStep(status, step.status)
  if (step.lost && step.status !== "cancelled")
    invalidField(["lost"], "Only a cancellation takes this.")
  if (step.status === "dispatched") {
    await requireUnusedNumber(container, step.tracking_number, order.id)
    return dispatchOrder(container, order, by, step)
  }
  if (step.lost) return loseParcel(container, order, by, step.reason)
  if (step.status === status) return
  if (step.status === "confirmed") return confirmOrder(container, order, by)
  if (step.status === "delivered") return deliverOrder(container, order, by)
  return cancelOrder(container, order, by, step.reason)
}

/** All that Medusa leaves out when it converts a draft. The dashboard's route runs this too. */
export async function prepareConfirmation(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  const lines = unsentLines(order)
  await closeOpenChange(container, order.id)
  // Converting would add to what a draft has been given by hand.
  await releaseStock(container, lines)
  await requireAvailable(container, lines)
  await countPromotions(container, order)
  await updateOrderExtension(container, {
    id: order.id,
    confirmed_by: by,
    confirmed_at: new Date(),
  })
}

async function confirmOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  await prepareConfirmation(container, order, by)
  const [needs, isTaxed] = await Promise.all([
    readStockNeeds(container, unsentLines(order)),
    hasAutomaticTaxes(container, order.region_id),
  ])
  const isFree = ({ inventory_item_id: id, free }: StockNeed): boolean =>
    free >= sumOf(needs, (need) => (need.inventory_item_id === id ? need.quantity : 0))
  if (!isTaxed && needs.every(isFree)) return convertDraft(container, order.id, needs)
  // Only Medusa knows its taxes, its backorders and its other locations.
  await convertDraftOrderWorkflow(container).run({ input: { id: order.id } })
}

/** Sends all that has not gone yet, which is less than the order if the dashboard sent a part. */
export async function dispatchOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  step: OrderStep,
): Promise<void> {
  const lines = unsentLines(order)
  if (lines.length === 0) return requireSameParcel(order, step)
  const { courier = null, tracking_number = null, imeis = {} } = step
  checkImeis(imeis, lines)
  if (courier || tracking_number) requireAddress(order)
  const needs = await requireOnHand(container, lines)
  await closeOpenChange(container, order.id)
  // Counting may have been turned on since the order was confirmed.
  await reserveStock(container, lines, needs)
  // Medusa puts a line that requires shipping in no parcel with one that doesn't.
  for (const { id } of order.items.filter(({ requires_shipping }) => requires_shipping)) {
    await container.resolve(Modules.ORDER).updateOrderLineItems(id, { requires_shipping: false })
  }

  await setStockCause(container, {
    reason: "sale",
    by,
    order_id: order.id,
    imeis: Object.values(imeis).flat(),
  })
  // The parcel is not marked as shipped, since Medusa never lets a shipped one be cancelled.
  const [{ locationId }, option] = await Promise.all([
    readMarket(container),
    findShippingOption(container, order.shipping_methods[0]?.shipping_option_id),
  ])
  const parcel = {
    created_by: by,
    location_id: locationId,
    shipping_option_id: option?.id,
    ...trackingFields({ courier, tracking_number }),
  }
  const input = {
    ...parcel,
    order_id: order.id,
    items: lines.map(({ id, quantity }) => ({ id, quantity })),
  }
  const parcelId =
    option?.provider_id === DELIVERY_PROVIDER_ID
      ? await createParcel(container, order, lines, needs, {
          ...parcel,
          provider_id: option.provider_id,
        })
      : (await createOrderFulfillmentWorkflow(container).run({ input })).result.id
  await recordImeis(container, order, by, imeis, () => parcelId)
}

async function deliverOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
): Promise<void> {
  requireAllSent(order)
  await closeOpenChange(container, order.id)
  await updateOrderExtension(container, { id: order.id, delivered_by: by })
  if (parcelStateOf(order)) await markParcel(container, order, null)
  for (const parcel of liveParcels(order).filter(({ delivered_at }) => !delivered_at))
    await deliverParcel(container, order, parcel)
  await completeOrder(container, order.id)
}

/** Cancels the order's parcels, and puts what they hold back in stock. */
export async function cancelParcels(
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

/** What the customer has paid is then owed back to them. `by` is `null` for the shopper, and for the shop acting by itself. */
export async function cancelOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string | null,
  reason: string | null = null,
): Promise<void> {
  const { id } = order
  const actions = cancelActions(order)
  await closeOpenChange(container, id, { force: true })
  await updateOrderExtension(container, { id, cancelled_by: by, cancel_reason: reason })
  await releaseStock(container, order.items)
  await uncountPromotions(container, order)
  await changeOrder(container, { order_id: id, created_by: by ?? undefined, actions })
  await container.resolve(Modules.ORDER).cancel(id)
  // After the order, which is how `sentParcels` tells a parcel that came back from one that was undone.
  await cancelParcels(container, order, { reason: "cancellation", by })
  await closeCollections(container, id)
  await emitEvent(container, OrderWorkflowEvents.CANCELED, { id })
}

/** Cancels the order, and writes off what its parcel held. */
async function loseParcel(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  reason = "The parcel was lost",
): Promise<void> {
  if (parcelStateOf(order) === "lost") return
  if (statusOf(order) !== "dispatched")
    notAllowed("Only a dispatched order has a parcel that can be lost.")

  await markParcel(container, order, "lost")
  await cancelOrder(container, order, by, reason)
  const gone = liveParcels(order).flatMap(({ items }) =>
    items.map((item) => ({ ...item, quantity: -item.quantity })),
  )
  await restock(container, gone, { reason: "lost", by, order_id: order.id })
}
