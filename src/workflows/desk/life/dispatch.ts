import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createOrderFulfillmentWorkflow } from "@medusajs/medusa/core-flows"
import type { OrderStep } from "#contract/desk"
import {
  requireAddress,
  requireSameParcel,
  unsentLines,
} from "../../../modules/chat-checkout/desk/dispatch"
import { checkImeis } from "../../../modules/chat-checkout/desk/imeis"
import { carriageFields } from "../../../modules/chat-checkout/parcel"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { findDeliveryOption } from "../../../queries/delivery"
import { requireOnHand } from "../../../queries/desk/stock"
import { readMarket } from "../../../queries/market"
import { explainStock } from "../../stock"
import { clearWay } from "../change-order"
import { recordImeis } from "../imeis"
import { holdStock } from "../stock"

/** A chat order names none, and a cart's may have been deleted since. */
async function shippingOptionOf(
  container: MedusaContainer,
  { shipping_methods }: OrderRecord,
): Promise<string | undefined> {
  const id = shipping_methods[0]?.shipping_option_id
  const [own] = id ? await container.resolve(Modules.FULFILLMENT).listShippingOptions({ id }) : []
  return (own ?? (await findDeliveryOption(container)))?.id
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
  await requireOnHand(container, lines)
  await clearWay(container, order.id)
  // Counting may have been turned on since the order was confirmed.
  await holdStock(container, lines)
  // Medusa puts a line that requires shipping in no parcel with one that doesn't.
  for (const { id } of order.items.filter(({ requires_shipping }) => requires_shipping)) {
    await container.resolve(Modules.ORDER).updateOrderLineItems(id, { requires_shipping: false })
  }

  await explainStock(container, { reason: "sale", by, order_id: order.id })
  // The parcel is not marked as shipped, since Medusa never lets a shipped one be cancelled.
  const { result: parcel } = await createOrderFulfillmentWorkflow(container).run({
    input: {
      order_id: order.id,
      created_by: by,
      items: lines.map(({ id, quantity }) => ({ id, quantity })),
      location_id: (await readMarket(container)).locationId,
      shipping_option_id: await shippingOptionOf(container, order),
      ...carriageFields({ courier, tracking_number }),
    },
  })
  await recordImeis(container, order, by, imeis, () => parcel.id)
}
