import type { ChatOrder, OrderStatus } from "#contract/order"

type Moment = Date | string | null

/** As much of Medusa's order as tells how far it has come. */
export interface OrderProgress {
  status: string
  created_at: Date | string
  canceled_at: Moment
  fulfillments: { created_at: Moment; delivered_at: Moment; canceled_at: Moment }[]
}

/** The one place that says what state an order is in, so that no two screens can disagree. */
export function statusOf({ status, fulfillments }: OrderProgress): OrderStatus {
  const parcels = fulfillments.filter(({ canceled_at }) => !canceled_at)
  if (status === "canceled") return "cancelled"
  if (status === "draft") return "new"
  if (status === "completed" || status === "archived") return "delivered"
  if (parcels.length === 0) return "confirmed"
  return parcels.every(({ delivered_at }) => delivered_at) ? "delivered" : "dispatched"
}

export function historyOf(order: OrderProgress, confirmedAt: Moment): ChatOrder["history"] {
  const parcels = order.fulfillments.filter(({ canceled_at }) => !canceled_at)
  const delivered = statusOf(order) === "delivered"
  const steps: [OrderStatus, Moment | undefined][] = [
    ["new", order.created_at],
    ["confirmed", confirmedAt],
    ["dispatched", parcels.at(0)?.created_at],
    ["delivered", delivered ? parcels.at(-1)?.delivered_at : null],
    ["cancelled", order.canceled_at],
  ]
  return steps.flatMap(([status, at]) => (at ? [{ status, at: new Date(at).toISOString() }] : []))
}
