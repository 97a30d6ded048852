import type { WithActor } from "./desk"
import type { Paging } from "./limits"

export const STOCK_REASON_LABELS = {
  opening: "Opening stock",
  count: "Counted",
  sheet: "From a sheet or the price table",
  purchase: "Bought",
  purchase_return: "Sent back to its seller",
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

export const MAX_COUNT_LINES = 500

/** A variant whose stock is counted. Only an owner gets `value`. */
export interface StockItem {
  variant_id: string
  product_id: string
  name: string
  on_hand: number
  reserved: number
  /** When the oldest of its units came, if the oldest are sold first. */
  since: string | null
  value?: StockValue
}

export interface StockValue {
  /** The average cost, or `null` if no unit has one. */
  unit_cost: number | null
  /** What those that have one cost together. */
  worth: number
  units_without_cost: number
}

export interface StockQuery extends Partial<Paging> {
  q?: string
  variant_id?: string[]
  sort?: "name" | "age"
}

/** What is on hand. A search also finds what has run out. `totals` are of all pages. */
export interface StockPage {
  items: StockItem[]
  count: number
  totals: { on_hand: number; value?: Omit<StockValue, "unit_cost"> }
}

/** The body of `POST /admin/stock-counts`. `shown` is what the shop had when the units were counted. */
export interface StockCount {
  key: string
  lines: { variant_id: string; shown: number; counted: number }[]
}

/** The body of `POST /admin/stock-costs`: for the units on hand that have no cost, or else for all. */
export interface StockCost {
  key: string
  variant_id: string
  unit_cost: number
}
