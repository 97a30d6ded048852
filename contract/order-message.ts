import type { CustomerDetails } from "./checkout"
import { formatRupees } from "./money"
import type { OrderLine, Totals } from "./order"
import { CONDITION_LABELS, describeVariant, PTA_LABELS } from "./product"

type MessageLine = Pick<
  OrderLine,
  "title" | "configuration" | "color" | "quantity" | "unit_price" | "total"
> &
  Partial<Pick<OrderLine, "pta_status" | "condition">>

export interface OrderSummary extends Totals {
  shopName: string
  items: MessageLine[]
  pickup: boolean
  discount?: number
  discount_label?: string | null
  customer?: CustomerDetails
  /** Absent when the shop couldn't be reached to record the order. */
  recorded?: { number: number; url: string }
  /** The number of an earlier order that the chat may also hold, and that is no longer wanted. */
  insteadOf?: number
}

const DETAIL_LABELS = [
  ["name", "Name"],
  ["phone", "Phone"],
  ["city", "City"],
  ["address", "Address"],
  ["note", "Note"],
] as const

/** The text that the shopper sends. Lines past `shownLines` are counted instead of named. */
export function orderMessage(order: OrderSummary, shownLines = order.items.length): string {
  const leftOut = order.items.length - shownLines
  const paragraphs = [
    [`Hello ${order.shopName}, I would like to order:`],
    [
      ...order.items.slice(0, shownLines).map(describeLine),
      leftOut > 0 && `…and ${leftOut} more ${leftOut === 1 ? "line" : "lines"}`,
    ],
    [
      `Subtotal: ${formatRupees(order.subtotal)}`,
      order.discount &&
        `Discount${order.discount_label ? ` (${order.discount_label})` : ""}: ${formatRupees(order.discount)}`,
      `Delivery: ${order.pickup ? "none, I will pick it up" : formatRupees(order.delivery_charge)}`,
      `Total: ${formatRupees(order.total)}`,
    ],
    DETAIL_LABELS.map(([field, label]) => {
      const value = order.customer?.[field]
      return value && `${label}: ${value}`
    }),
    [order.insteadOf && `This is instead of my order #${order.insteadOf}.`],
    order.recorded ? [`Order #${order.recorded.number}`, order.recorded.url] : [],
  ]
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n")
}

function describeLine(line: MessageLine, index: number): string {
  const sum = `${line.quantity} × ${formatRupees(line.unit_price)} = ${formatRupees(line.total)}`
  const name = describeVariant(line, line)
  // The chat is the evidence in a dispute.
  const warnings = [
    line.condition && line.condition !== "new" && CONDITION_LABELS[line.condition],
    line.pta_status === "not_approved" && PTA_LABELS.not_approved,
  ].filter((warning) => warning && !name.includes(warning))
  return `${index + 1}. ${[name, ...warnings].join(" · ")}\n   ${sum}`
}
