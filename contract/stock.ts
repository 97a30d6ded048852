import type { WithActor } from "./desk"

export const STOCK_REASON_LABELS = {
  opening: "Opening stock",
  count: "Counted",
  sheet: "From a sheet or the price table",
  sale: "Sold",
  cancellation: "Came back unsold",
  return: "Returned",
  lost: "Lost on the way",
  undo: "Mistake undone",
} as const

export type StockReason = keyof typeof STOCK_REASON_LABELS

/** One change of the units on hand. */
export interface StockMovement extends WithActor {
  /** Below 0 for units that left. */
  change: number
  reason: StockReason
  order_id?: string
  order_number?: number
}

/** Newest first. The changes of all pages add up to the units on hand. */
export interface StockMovementPage {
  movements: StockMovement[]
  count: number
}
