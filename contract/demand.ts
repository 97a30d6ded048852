/** How long a shopper's number, and a search that nobody repeats, are kept. */
export const DEMAND_DAYS = 90

export const MAX_EMPTY_SEARCHES = 200

/** The body of `POST /store/stock-alerts`. */
export interface NewStockAlert {
  /** A UUID, by which it is withdrawn. */
  key: string
  variant_id: string
  phone: string
}

/** A place that the signed-in customer has on a waiting list. */
export type OwnStockAlert = Pick<NewStockAlert, "key" | "variant_id">

export interface StockAlert {
  id: string
  variant_id: string
  /** The product and its choice, as they were called when the shopper asked. */
  name: string
  /** In international form. */
  phone: string
  at: string
  /** Set while the variant can be ordered. */
  back: { handle: string; price: number } | null
}

/** What is back comes first. A variant's alerts stand together, the earliest first. */
export interface StockAlertPage {
  alerts: StockAlert[]
  count: number
  back_count: number
}

export interface EmptySearch {
  id: string
  words: string
  count: number
  last_at: string
}
