import type { ChatOrder, OrderStatus } from "#contract/order"

export interface OrderStep {
  status: OrderStatus
  /** `null` for a step that is still to come. */
  at: string | null
}

const COURSE: OrderStatus[] = ["new", "confirmed", "dispatched", "delivered"]

/** What has happened to the order, then what is still to come. */
export function orderSteps({
  status,
  history,
}: Pick<ChatOrder, "status" | "history">): OrderStep[] {
  const ahead = status === "cancelled" ? [] : COURSE.slice(COURSE.indexOf(status) + 1)
  return [...history, ...ahead.map((next) => ({ status: next, at: null }))]
}
