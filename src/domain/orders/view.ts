import type { CustomerDetails } from "#contract/checkout"
import { trackingUrl } from "#contract/couriers"
import type { ChatOrder, OrderMoney, OrderStatus, SoldLine } from "#contract/order"
import { planOf, type Plan, type PlanPart } from "#contract/plans"
import type { ShopSettings } from "#contract/shop"
import { shopDay } from "#contract/time"
import { warrantyEnd } from "#contract/warranty"

import { parcelStateOf, trackingOf } from "../shipping/tracking"
import { imeisOf } from "../stock/imeis"
import { groupPayments } from "./payments"
import { discountLabelOf } from "./promotions"
import {
  factsOf,
  sumOf,
  timeOf,
  type LineRecord,
  type OrderExtensionRecord,
  type OrderRecord,
} from "./records"
import { deliveredAt, historyOf, statusOf, unitsReturned } from "./status"

export function toChatOrder(
  order: OrderRecord,
  extension?: OrderExtensionRecord,
  settings?: Pick<ShopSettings, "desk" | "tracking_pages">,
): ChatOrder {
  const { costs, ...money } = order.money

  const tracking = trackingOf(order)
  return {
    number: order.display_id,
    status: statusOf(order),
    history: historyOf(order, extension?.confirmed_at),
    items: linesOf(order).map((line) => soldLineOf(order, line)),
    ...money,
    refunded: sumOf(order.transactions, ({ amount }) => Math.max(-Number(amount), 0)),
    transfers: transfersOf(order),
    return_times: order.returns.map(({ received_at }) => timeOf(received_at)).sort(),
    discount_label: discountLabelOf(order),
    pickup: extension?.pickup ?? false,
    locale: extension?.locale ?? "en",
    ...tracking,
    parcel_state: parcelStateOf(order),
    tracking_url: trackingUrl(tracking.courier, tracking.tracking_number, settings?.tracking_pages),
    plan: currentPlan(extension?.plan, statusOf(order), money),
    payment_instructions: money.balance > 0 ? (settings?.desk.payment_instructions ?? null) : null,
  }
}

function transfersOf({ transactions }: Pick<OrderRecord, "transactions">): ChatOrder["transfers"] {
  const entries = transactions.map((each) => ({
    ...each,
    amount: Number(each.amount),
    metadata: { ...each.metadata, method: each.method },
    created_by: null,
  }))
  return groupPayments(entries).map(({ amount, method, at }) => ({ amount, method, at }))
}

export function currentPlan(
  stored: unknown,
  status: OrderStatus,
  { total, balance }: Pick<OrderMoney, "total" | "balance">,
): Plan | null {
  if (!stored || status === "cancelled") return null
  return planOf(stored as PlanPart[], { total, paid: total - balance }, shopDay(Date.now()))
}

export function customerOf({
  shipping_address: to,
  metadata,
}: Pick<OrderRecord, "shipping_address" | "metadata">): CustomerDetails {
  return {
    name: [to?.first_name, to?.last_name].filter(Boolean).join(" ") || undefined,
    phone: to?.phone || undefined,
    city: to?.city || undefined,
    address: [to?.address_1, to?.address_2].filter(Boolean).join(", ") || undefined,
    note: (typeof metadata?.note === "string" && metadata.note) || undefined,
  }
}

/** In the order in which they were added. */
export function linesOf({ items }: OrderRecord): LineRecord[] {
  const position = (line: LineRecord): number =>
    line.line_item_metadata?.position ?? Number.MAX_SAFE_INTEGER
  return items
    .filter(({ quantity }) => Number(quantity) > 0)
    .sort((a, b) => position(a) - position(b) || a.id.localeCompare(b.id))
}

export function soldLineOf(order: OrderRecord, line: LineRecord): SoldLine {
  const quantity = Number(line.quantity)
  const unit_price = Number(line.unit_price)
  return {
    title: line.title,
    handle: line.product_handle,
    image: line.thumbnail,
    ...factsOf({ configuration: line.variant_title, ...line.line_item_metadata }),
    quantity,
    unit_price,
    total: quantity * unit_price,
    warranty_until:
      unitsReturned(line) < quantity
        ? warrantyEnd(line.line_item_metadata?.warranty ?? null, deliveredAt(order))
        : null,
    imeis: imeisOf(order, line.id),
    returned: unitsReturned(line),
    returned_imeis: imeisOf(order, line.id, ["returned"]),
  }
}
