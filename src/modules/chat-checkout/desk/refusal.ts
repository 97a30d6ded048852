import { MedusaError } from "@medusajs/framework/utils"
import type { OrderStatus } from "#contract/order"
import { fingerprintOf } from "../identity"
import type { Metadata } from "../records"

/** The order's state, or the stock's, doesn't allow it. The desk answers these with a 409. */
export function refuse(message: string): never {
  throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
}

/** The request itself is at fault. */
export function reject(message: string): never {
  throw new MedusaError(MedusaError.Types.INVALID_DATA, message)
}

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
  if (!allowed.includes(status)) refuse(WAY_ON[status])
}

export function requireStep(from: OrderStatus, to: OrderStatus): void {
  requireStatus(from, [...COMES_AFTER[to], to])
}

export const KEY_TAKEN =
  "This form was already saved with other details. Look at the order, then open the form again."

/** Stored with what a request wrote, in the same row, so that a retry finds it after any crash. */
export type Mark = { key: string; fingerprint: string }

export function markOf(request: { key: string }, purpose: string): Mark {
  return { key: request.key, fingerprint: fingerprintOf([purpose, request]) }
}

/** Whether the row was written by this very request. Refuses another request under its key. */
export function bears({ metadata }: { metadata?: Metadata }, mark: Mark): boolean {
  if (metadata?.key !== mark.key) return false
  return metadata.fingerprint === mark.fingerprint || refuse(KEY_TAKEN)
}
