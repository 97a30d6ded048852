import type { CustomerDetails } from "#contract/checkout"
import type { ChatOrder, SoldLine } from "#contract/order"
import { factsOf } from "./line-facts"
import { carriageOf, imeisOf } from "./parcel"
import { historyOf, statusOf, unitsReturned } from "./progress"
import { sumOf, type LineRecord, type OrderRecord, type Ticket } from "./records"

export function viewOf(
  order: OrderRecord,
  ticket?: Ticket,
  paymentInstructions: string | null = null,
): ChatOrder {
  const status = statusOf(order)
  const items = linesOf(order).map((line) => soldLineOf(order, line))
  const subtotal = sumOf(items, (line) => line.total)
  const delivery = sumOf(order.shipping_methods, ({ amount }) => amount)
  // Cancelling credits an order with its total or its refunds. It still shows what it would have cost.
  const writtenOff = status === "cancelled" ? sumOf(order.credit_lines, ({ amount }) => amount) : 0
  // In the dashboard, a return after a refund can take Medusa's total below nothing.
  const exactTotal = Math.max(Number(order.total) + writtenOff, 0)
  const total = Math.round(exactTotal)
  const returned = sumOf(order.items, (i) => +i.return_received_total + +i.return_dismissed_total)
  // Rounded so that the parts add up, when a discount doesn't divide among the returned units.
  const discount = Math.round(subtotal + delivery - exactTotal - returned)
  const [adjustment] = order.items.flatMap(({ adjustments }) => adjustments)
  const paid = Math.round(sumOf(order.transactions, ({ amount }) => amount))
  const balance = balanceOf({ status, total }, paid)
  return {
    number: order.display_id,
    status,
    history: historyOf(order, ticket?.confirmed_at),
    items,
    subtotal,
    discount: Math.max(discount, 0),
    discount_label: adjustment?.description ?? adjustment?.code ?? null,
    returns: returned && subtotal + delivery - discount - total,
    delivery_charge: delivery,
    total,
    paid,
    balance,
    pickup: ticket?.pickup ?? false,
    ...carriageOf(order),
    payment_instructions: balance > 0 ? paymentInstructions : null,
  }
}

export function balanceOf(
  { status, total }: Pick<ChatOrder, "status" | "total">,
  paid: number,
): number {
  return (status === "cancelled" ? 0 : total) - paid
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
    imeis: imeisOf(order, line.id),
    returned: unitsReturned(line),
  }
}
