import type { Product, Variant } from "./product"
import type { TaxonomyEntry } from "./taxonomy"

/** How far from a product's price a similar one may be, as a share of it. */
export const NEAR_PRICE = 0.25

/** A variant that can be ordered. */
export interface Suggestion extends Pick<Variant, "earlier_price" | "pta_status" | "condition"> {
  handle: string
  title: string
  image: string | null
  variant_id: string
  configuration: string | null
  price: number
}

export function toSuggestion(
  { handle, title }: Product,
  { id: variant_id, configuration, price, earlier_price, pta_status, condition }: Variant,
  image: string | null,
): Suggestion {
  return {
    handle,
    title,
    image,
    variant_id,
    configuration,
    price,
    earlier_price,
    pta_status,
    condition,
  }
}

/** A few of each, the newest first. */
export interface Highlights {
  /** New phones, or any products in a shop that has fewer than two. */
  latest: Suggestion[]
  /** What has an earlier, higher price. */
  deals: Suggestion[]
  used: Suggestion[]
}

export interface Suggestions {
  /** What fits any of the products. */
  accessories: Suggestion[]
  /** Of the same category, nearest in price first. Empty if several products were named. */
  similar: Suggestion[]
  /** The phones that the product fits. Empty if several were named. */
  fits: TaxonomyEntry[]
}
