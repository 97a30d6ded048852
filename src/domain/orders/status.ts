import type { ChatOrder, OrderStatus } from "#contract/order"
import {
  timeOf,
  type LineRecord,
  type Moment,
  type OrderRecord,
  type ParcelRecord,
} from "./records"

/** What state an order is in. `index_order` says the same in SQL, and a test holds the two together. */
export function statusOf(order: OrderRecord): OrderStatus {
  const { status } = order
  if (status === "draft") return "new"
  // Archiving overwrites the status of a cancelled order, and of a draft.
  if (status === "canceled" || order.canceled_at || order.is_draft_order) return "cancelled"
  if (status === "completed" || status === "archived") return "delivered"
  const parcels = liveParcels(order)
  if (parcels.length === 0) return "confirmed"
  const arrived = parcels.every(({ delivered_at }) => delivered_at)
  return arrived && !order.items.some((line) => unsent(line) > 0) ? "delivered" : "dispatched"
}

export function unsent({ quantity, detail }: LineRecord): number {
  return Number(quantity) - Number(detail.fulfilled_quantity)
}

export function unitsReturned({ detail }: LineRecord): number {
  return Number(detail.return_received_quantity) + Number(detail.return_dismissed_quantity)
}

export function liveParcels(order: OrderRecord): ParcelRecord[] {
  return oldestFirst(order).filter(({ canceled_at }) => !canceled_at)
}

/** The parcels that went out. One that was cancelled with its order came back; any other never left. */
export function sentParcels(order: OrderRecord): ParcelRecord[] {
  const ended = order.canceled_at && timeOf(order.canceled_at)
  return oldestFirst(order).filter(
    ({ canceled_at }) => !canceled_at || (ended && timeOf(canceled_at) >= ended),
  )
}

function oldestFirst({ fulfillments }: OrderRecord): ParcelRecord[] {
  return fulfillments.toSorted((a, b) => timeOf(a.created_at).localeCompare(timeOf(b.created_at)))
}

export function historyOf(order: OrderRecord, confirmedAt?: Moment | null): ChatOrder["history"] {
  const parcels = sentParcels(order)
  const steps: [OrderStatus, Moment | null | undefined][] = [
    ["new", order.created_at],
    // An order from Medusa's cart is confirmed as it is made.
    ["confirmed", order.is_draft_order ? null : (confirmedAt ?? order.created_at)],
    ["dispatched", parcels.at(0)?.created_at],
    ["delivered", statusOf(order) === "delivered" ? parcels.at(-1)?.delivered_at : null],
    ["cancelled", order.canceled_at],
  ]
  return steps.flatMap(([status, at]) => (at ? [{ status, at: timeOf(at) }] : []))
}

export function deliveredAt(order: OrderRecord): Moment | undefined {
  const parcel = liveParcels(order).at(-1)
  return statusOf(order) === "delivered" ? (parcel?.delivered_at ?? parcel?.created_at) : undefined
}
