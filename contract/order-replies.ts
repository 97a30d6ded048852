import type { DeskOrder } from "./desk"
import { formatRupees } from "./money"
import { turnOf, type ChatOrder, type OrderStatus, type SoldLine, type Turn } from "./order"

/** What each `{placeholder}` of a reply stands for. */
export const REPLY_PLACEHOLDERS = {
  name: "The customer's name",
  number: "The order's number",
  total: "The total",
  balance: "What is left to pay",
  returned: "What was taken back",
  refunded: "What was paid back",
  due: "What is due by today, on a plan",
  courier: "The courier",
  tracking: "The tracking number",
  tracking_link: "The parcel on the courier's site",
  link: "The order's page",
} as const

export type ReplyPlaceholder = keyof typeof REPLY_PLACEHOLDERS

/** One for each state of an order or its parcel, and `ready` for a dispatched one that is picked up. `missed` reminds of a plan. */
export type ReplyKind = OrderStatus | Turn | "ready" | "missed"

export const STANDARD_REPLIES: Record<ReplyKind, string> = {
  new: /* i18n */ "Hello {name}, thank you for order #{number}. The total is {total}. Shall we confirm it?\n{link}",
  confirmed:
    /* i18n */ "Hello {name}, order #{number} is confirmed and set aside for you.\nTo pay: {balance}\n{link}",
  dispatched:
    /* i18n */ "Hello {name}, order #{number} is on its way.\nCourier: {courier}\nTracking number: {tracking}\nFollow it: {tracking_link}\nTo pay: {balance}\n{link}",
  ready: /* i18n */ "Hello {name}, order #{number} is ready for pickup.\nTo pay: {balance}\n{link}",
  delivered:
    /* i18n */ "Hello {name}, order #{number} is complete. Thank you!\nTaken back: {returned}\nRefunded: {refunded}\nTo pay: {balance}\nYour receipt and warranty are here. Please leave a review there too:\n{link}",
  returned:
    /* i18n */ "Hello {name}, we have taken back order #{number}.\nRefunded: {refunded}\nTo pay: {balance}\n{link}",
  returning:
    /* i18n */ "Hello {name}, the courier could not deliver order #{number}, and is bringing it back to us. Do you still want it?\n{link}",
  lost: /* i18n */ "Hello {name}, we are sorry: the courier has lost order #{number}. Shall we send you another?\n{link}",
  missed:
    /* i18n */ "Hello {name}, a reminder that {due} is now due on order #{number}.\nLeft to pay in all: {balance}\n{link}",
  cancelled:
    /* i18n */ "Hello {name}, order #{number} is cancelled. Write to us if you would still like it.\nRefunded: {refunded}\n{link}",
}

export const REPLY_KINDS = Object.keys(STANDARD_REPLIES) as ReplyKind[]

export function replyKindOf(
  order: Pick<ChatOrder, "status" | "pickup" | "parcel_state" | "plan" | "items">,
): ReplyKind {
  const { status, pickup, plan, items } = order
  if (status === "delivered" && plan?.due) return "missed"
  return turnOf(order, items) ?? (pickup && status === "dispatched" ? "ready" : status)
}

export type ReplyFacts = { items: Pick<SoldLine, "title" | "returned">[] } & Pick<
  DeskOrder,
  | "customer"
  | "number"
  | "total"
  | "balance"
  | "refunded"
  | "courier"
  | "tracking_number"
  | "tracking_url"
  | "plan"
  | "url"
>

/**
 * A line whose placeholders all have nothing to say is left out, as `Courier: {courier}` is for a
 * delivery by hand. The name never takes its line with it. Every reply carries the link.
 */
export function fillReply(wording: string, order: ReplyFacts): string {
  const values = new Map<string, string>(Object.entries(valuesOf(order)))
  const placeholder = new RegExp(`( ?)\\{(${[...values.keys()].join("|")})\\}`, "gi")
  const valueOf = (name: string): string => values.get(name.toLowerCase()) ?? ""
  const lines = wording.split("\n").filter((line) => {
    const named = [...line.matchAll(placeholder)].map(([, , name = ""]) => name.toLowerCase())
    return named.length === 0 || named.some((name) => name === "name" || valueOf(name))
  })
  const reply = lines
    .join("\n")
    .replace(
      placeholder,
      (_, space: string, name: string) => valueOf(name) && space + valueOf(name),
    )
  return (reply.includes(order.url) ? reply : `${reply}\n${order.url}`).trim()
}

function valuesOf(order: ReplyFacts): Record<ReplyPlaceholder, string> {
  return {
    name: order.customer.name ?? "",
    number: String(order.number),
    total: formatRupees(order.total),
    balance: order.balance > 0 ? formatRupees(order.balance) : "",
    returned: order.items
      .flatMap(({ title, returned }) => (returned > 0 ? `${returned} × ${title}` : []))
      .join(", "),
    refunded: order.refunded > 0 ? formatRupees(order.refunded) : "",
    due: order.plan?.due ? formatRupees(order.plan.due) : "",
    courier: order.courier ?? "",
    tracking: order.tracking_number ?? "",
    tracking_link: order.tracking_url ?? "",
    link: order.url,
  }
}
