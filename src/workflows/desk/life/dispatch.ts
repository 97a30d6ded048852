import type { MedusaContainer, OrderWorkflow } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import { createOrderFulfillmentWorkflow } from "@medusajs/medusa/core-flows"
import type { OrderStep } from "#contract/desk"
import {
  checkParcel,
  requireSameParcel,
  unsentLines,
  type StockLine,
} from "../../../modules/chat-checkout/desk/dispatch"
import type { ParcelMetadata } from "../../../modules/chat-checkout/parcel"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { findDeliveryOption } from "../../../queries/delivery"
import { requireOnHand } from "../../../queries/desk/stock"
import { readMarket } from "../../../queries/market"
import { holdStockWorkflow } from "../hold-stock"
import { clearWayStep } from "../steps/clear-way"
import { updateLinesStep, type LineUpdate } from "../steps/update-lines"

interface Input {
  lines: StockLine[]
  unshipped: LineUpdate[]
  parcel: OrderWorkflow.CreateOrderFulfillmentWorkflowInput
}

// The parcel is not marked as shipped, since Medusa never lets a shipped one be cancelled.
const dispatchOrderWorkflow = createWorkflow("dispatch-order", (input: Input) => {
  clearWayStep({ order_id: input.parcel.order_id })
  // Counting may have been turned on since the order was confirmed.
  holdStockWorkflow.runAsStep({ input: { lines: input.lines } })
  updateLinesStep(input.unshipped)
  createOrderFulfillmentWorkflow.runAsStep({ input: input.parcel })
})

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
  checkParcel(order, lines, step)
  const [need] = await requireOnHand(container, lines)

  const { courier = null, tracking_number = null, imeis = {} } = step
  const parcel = {
    order_id: order.id,
    created_by: by,
    items: lines.map(({ id, quantity }) => ({ id, quantity })),
    location_id: need?.location_id ?? (await readMarket(container)).locationId,
    shipping_option_id: await shippingOptionOf(container, order),
    labels: tracking_number ? [{ tracking_number, tracking_url: "", label_url: "" }] : [],
    metadata: { courier, tracking_number, imeis } satisfies ParcelMetadata,
  }
  // Medusa puts a line that requires shipping in no parcel with one that doesn't.
  const unshipped = order.items
    .filter(({ requires_shipping }) => requires_shipping)
    .map(({ id }) => ({ id, requires_shipping: false }))
  await dispatchOrderWorkflow(container).run({ input: { lines, unshipped, parcel } })
}
