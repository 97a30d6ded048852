import type { DeskOrder, DeskRow } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { turnOf, type OrderStatus } from "#contract/order"
import { toCollect } from "#contract/plans"
import { STATUS_TONES } from "~/entities/order/order-row"
import { statusWords } from "~/entities/order/status-words"
import type { Tag } from "~/ui/tags"

/** A pickup that is dispatched only waits at the counter. */
export function isOnTheRoad({ status, pickup }: DeskOrder): boolean {
  return status === "dispatched" && !pickup
}

/** The customer's word for it, but for an order that they have placed and the desk has yet to take. */
export function statusName(status: OrderStatus, pickup: boolean): string {
  return status === "new" ? "New" : statusWords(status, pickup).step
}

/** The state, and money that is overdue either way. */
export function orderTags(order: DeskRow | DeskOrder): Tag[] {
  const { status, balance, pickup, plan } = order
  const turn = turnOf(order, "items" in order ? order.items : order.lines)
  const tags: Tag[] = [
    turn
      ? { tone: "warning", text: statusWords(status, pickup, turn).step }
      : { tone: STATUS_TONES[status], text: statusName(status, pickup) },
  ]
  if (plan && balance > 0) {
    tags.push(
      plan.missed > 0
        ? { tone: "warning", text: `${formatRupees(plan.missed)} missed` }
        : { tone: "neutral", text: "In parts" },
    )
  } else if (balance < 0 || (balance > 0 && status === "delivered")) {
    tags.push({ tone: "warning", text: describeBalance(balance) })
  }
  return tags
}

export function describeBalance(balance: number): string {
  if (balance === 0) return "Nothing due"
  return `${formatRupees(Math.abs(balance))} ${balance > 0 ? "due" : "to pay back"}`
}

/** `Other orders: 2 delivered, 1 refused`. */
export function describeRecord(record: NonNullable<DeskOrder["record"]>): string {
  const kinds = (["delivered", "refused", "cancelled", "open"] as const).filter(
    (kind) => record[kind] > 0,
  )
  if (kinds.length === 0) return "First order"
  return `Other orders: ${kinds.map((kind) => `${record[kind]} ${kind}`).join(", ")}`
}

/** What a courier's booking form asks for. Theirs take a phone number in its local form. */
export function courierText(
  order: Pick<DeskOrder, "number" | "customer" | "balance" | "plan">,
): string {
  const { name, phone, address, city } = order.customer
  return [
    name,
    phone?.replace(/^\+92/, "0"),
    address,
    city,
    `Collect: ${toCollect(order) > 0 ? formatRupees(toCollect(order)) : "nothing, it is paid"}`,
    `Order #${order.number}`,
  ]
    .filter(Boolean)
    .join("\n")
}
