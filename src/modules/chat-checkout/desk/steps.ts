import type { OrderStatus } from "#contract/order"
import { notAllowed } from "../../../refusals"
import { sentParcels, statusOf, unitsReturned } from "../progress"
import type { OrderRecord } from "../records"
import { isPartlyHandedOver } from "./cancellation"
import { creditedAs } from "./credits"

const COMES_AFTER: Record<OrderStatus, OrderStatus[]> = {
  new: [],
  confirmed: ["new"],
  dispatched: ["confirmed"],
  delivered: ["dispatched"],
  cancelled: ["new", "confirmed", "dispatched"],
}

const WAY_ON: Record<OrderStatus, string> = {
  new: "This order is new. Confirm it first.",
  confirmed: "This order is confirmed. It can be dispatched or cancelled.",
  dispatched: "This order is dispatched. It can be delivered, or cancelled if it came back.",
  delivered: "This order is delivered. Record a return if something came back.",
  cancelled: "This order was cancelled. The shopper may have sent another in its place.",
}

export function requireStatus(status: OrderStatus, allowed: OrderStatus[]): void {
  if (!allowed.includes(status)) notAllowed(WAY_ON[status])
}

export function requireStep(from: OrderStatus, to: OrderStatus): void {
  requireStatus(from, [...COMES_AFTER[to], to])
}

export function checkUndo(
  order: OrderRecord,
  step: OrderStatus,
): asserts step is Exclude<OrderStatus, "new"> {
  const status = statusOf(order)
  if (step !== status) notAllowed(`This order is ${status} now, not ${step}. Look at it again.`)
  if (step === "new") notAllowed("This order is new, so it has no step to undo. Cancel it instead.")
  if (order.status === "archived") notAllowed("This order was archived, so its steps stay.")
  const isReturning = order.items.some(
    (line) => unitsReturned(line) + Number(line.detail.return_requested_quantity) > 0,
  )
  if (isReturning) notAllowed("This order has a return. Undo or cancel that first.")
  if (step === "delivered") return
  if (isPartlyHandedOver(order) || sentParcels(order).some(({ shipped_at }) => shipped_at)) {
    notAllowed("A parcel was marked as shipped or delivered in the dashboard, which has to stay.")
  }
  if (creditedAs(order, "Kept") !== 0) {
    notAllowed("The shop has kept money on this cancelled order. Undo that first.")
  }
}
