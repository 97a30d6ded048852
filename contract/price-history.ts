import type { ListedProduct } from "./catalog"
import type { WithActor } from "./desk"

export const CHART_DAYS = 90
export const LOWEST_DAYS = 30
export const DROP_DAYS = 14
export const MAX_DROPS = 48

/** A price, and when it began. */
export interface PricePoint {
  at: string
  price: number
}

/** One variant's prices, without slips and undone sheets. */
export interface PriceHistory {
  /** Oldest first, and ending on today's. The first may have begun before the 90 days. */
  points: PricePoint[]
  /** The history covers 30 days, in which the price was higher and never lower. */
  lowest_in_30_days: boolean
}

export interface PriceChange extends WithActor {
  price: number
  /** `null` for a variant's first price. */
  was: number | null
  /** Set if a price sheet made it, or the undoing of one. */
  source: "sheet" | "undo" | null
  /** Why shoppers' history leaves it out. A `slip` was replaced within the hour. */
  omitted: "slip" | "undone" | "hidden" | null
}

export interface StaffPriceHistory {
  history: PriceHistory
  /** Newest first. */
  changes: PriceChange[]
  count: number
}

export interface PriceDrop {
  /** Its `variant_id` and `price` are those of the variant that fell most. */
  product: ListedProduct
  was: number
  at: string
}
