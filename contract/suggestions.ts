import type { TaxonomyEntry } from "./taxonomy"

/** How far from a product's price a similar one may be, as a share of it. */
export const NEAR_PRICE = 0.25

/** A variant that can be ordered. */
export interface Suggestion {
  handle: string
  title: string
  image: string | null
  variant_id: string
  configuration: string | null
  price: number
}

export interface Suggestions {
  /** What fits any of the products. */
  accessories: Suggestion[]
  /** Of the same category, nearest in price first. Empty if several products were named. */
  similar: Suggestion[]
  /** The phones that the product fits. Empty if several were named. */
  fits: TaxonomyEntry[]
}
