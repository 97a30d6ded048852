import type { DeskOrder, DeskRow, OrderSource } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { OrderStatus } from "#contract/order"
import { STATUS_TONES } from "~/features/orders/order-row"
import type { Tag } from "~/ui/tags"

export const STATUS_NAMES: Record<OrderStatus, string> = {
  new: "New",
  confirmed: "Confirmed",
  dispatched: "Dispatched",
  delivered: "Delivered",
  cancelled: "Cancelled",
}

export const SOURCE_NAMES: Record<OrderSource, string> = {
  whatsapp: "By WhatsApp",
  instagram: "By Instagram",
  tiktok: "By TikTok",
  copy: "From the checkout",
  phone: "By phone",
  counter: "At the counter",
  medusa: "Through Medusa",
}

/** The state, and money that is overdue either way. */
export function orderTags({ status, balance }: Pick<DeskRow, "status" | "balance">): Tag[] {
  const tags: Tag[] = [{ tone: STATUS_TONES[status], text: STATUS_NAMES[status] }]
  if (balance < 0 || (balance > 0 && status === "delivered")) {
    tags.push({ tone: "warning", text: describeBalance(balance) })
  }
  return tags
}

export function describeBalance(balance: number): string {
  if (balance === 0) return "Nothing due"
  return `${formatRupees(Math.abs(balance))} ${balance > 0 ? "due" : "to pay back"}`
}

/** `2 delivered, 1 refused`. */
export function describeRecord(record: NonNullable<DeskOrder["record"]>): string {
  const kinds = (["delivered", "refused", "cancelled", "open"] as const).filter(
    (kind) => record[kind] > 0,
  )
  return kinds.map((kind) => `${record[kind]} ${kind}`).join(", ") || "First order"
}
