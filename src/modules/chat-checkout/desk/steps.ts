import type { OrderStatus } from "#contract/order"
import { notAllowed } from "../../../refusals"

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
