import { chatLinks, whatsappLink } from "./chat-links"
import type { ChatLinks, CustomerDetails } from "./checkout"
import { t } from "./language"
import { MAX_CHAT_LINK_LENGTH } from "./limits"
import { formatRupees } from "./money"
import type { OrderLine, Totals } from "./order"
import { CONDITION_LABELS, describeVariant, PTA_LABELS } from "./product"
import type { Contacts } from "./shop"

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

const DETAIL_LINES = [
  ["name", /* i18n */ "Name: {value}"],
  ["phone", /* i18n */ "Phone: {value}"],
  ["city", /* i18n */ "City: {value}"],
  ["address", /* i18n */ "Address: {value}"],
  ["note", /* i18n */ "Note: {value}"],
] as const

/** The text that the shopper sends. Lines past `shownLines` are counted instead of named. */
export function orderMessage(order: OrderSummary, shownLines = order.items.length): string {
  const leftOut = order.items.length - shownLines
  const paragraphs = [
    [t("Hello {shop}, I would like to order:", { shop: order.shopName })],
    [
      ...order.items.slice(0, shownLines).map(describeLine),
      leftOut > 0 &&
        (leftOut === 1 ? t("…and 1 more line") : t("…and {count} more lines", { count: leftOut })),
    ],
    [
      `${t("Subtotal")}: ${formatRupees(order.subtotal)}`,
      order.discount &&
        `${t("Discount")}${order.discount_label ? ` (${t(order.discount_label)})` : ""}: ${formatRupees(order.discount)}`,
      `${t("Delivery")}: ${order.pickup ? t("none, I will pick it up") : formatRupees(order.delivery_charge)}`,
      `${t("Total")}: ${formatRupees(order.total)}`,
    ],
    DETAIL_LINES.map(([field, line]) => {
      const value = order.customer?.[field]
      return value && t(line, { value })
    }),
    [order.insteadOf && t("This is instead of my order #{number}.", { number: order.insteadOf })],
    order.recorded
      ? [t("Order #{number}", { number: order.recorded.number }), order.recorded.url]
      : [],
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
  ].flatMap((warning) => (warning && !name.includes(warning) ? t(warning) : []))
  return `${index + 1}. ${[name, ...warnings].join(" · ")}\n   ${sum}`
}

export function orderLinks(contacts: Contacts, order: OrderSummary): ChatLinks {
  return {
    ...chatLinks(contacts),
    whatsapp: contacts.whatsapp && fittedLink(contacts.whatsapp, order),
  }
}

/** Too long a message loses the shopper's details, then its last lines. The order keeps both. */
function fittedLink(phone: string, order: OrderSummary): string {
  let link = whatsappLink(phone, orderMessage(order))
  for (let shown = order.items.length; link.length > MAX_CHAT_LINK_LENGTH && shown >= 0; shown--) {
    link = whatsappLink(phone, orderMessage({ ...order, customer: undefined }, shown))
  }
  return link
}
