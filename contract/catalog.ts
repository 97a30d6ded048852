import { t } from "./language"
import { formatRupees } from "./money"
import type { Condition, Product, PtaStatus } from "./product"

export const SORTS = ["newest", "price_asc", "price_desc"] as const

export type Sort = (typeof SORTS)[number]

/**
 * The query of `GET /store/catalog`. A list matches any of its values, and is sent with commas
 * between them or as a repeated parameter. The filters hold for one variant together.
 */
export interface CatalogQuery {
  q?: string
  category?: string[]
  brand?: string[]
  min_price?: number
  max_price?: number
  ram?: string[]
  storage?: string[]
  /** A variant whose condition is not set counts as `new`. */
  condition?: Condition[]
  /** A variant whose status is not set has neither. */
  pta?: PtaStatus[]
  /** `true` leaves what has an earlier, higher price. */
  on_sale?: boolean
  in_stock?: boolean
  /** Handles of phones. Leaves the accessories that are marked as fitting one of them. */
  fits?: string[]
  /** `false` leaves out products whose name contains "mystery box". */
  mystery?: boolean
  /** Without it, the best match for `q` comes first, or else the newest product. */
  sort?: Sort
  limit?: number
  offset?: number
}

export interface ListedProduct extends Product {
  /** The variant for the card to show: the cheapest that matches, an available one if possible. */
  variant_id: string
}

export interface FacetValue {
  value: string
  label: string
  /** Products that have this value and pass every filter but this facet's own. Never 0. */
  count: number
}

export interface Facets {
  category: FacetValue[]
  brand: FacetValue[]
  ram: FacetValue[]
  storage: FacetValue[]
  condition: FacetValue[]
  pta: FacetValue[]
  /** How many products `on_sale=true` leaves. */
  on_sale: number
  /** The phones that the products fit, by name. Empty unless the query has `category` or `fits`. */
  fits: FacetValue[]
  /** How many products `in_stock=true` leaves. */
  in_stock: number
  /** The span of prices under every filter but the price's own. */
  price: { min: number; max: number } | null
}

export type Understood = Omit<
  CatalogQuery,
  "q" | "fits" | "mystery" | "in_stock" | "limit" | "offset"
>

/** What was made of `q`. */
export interface SearchReading {
  /** The filters that were read out of it, and that hold for the products. */
  understood: Understood
  /** The same in words, each with the `q` that asks for all but it. */
  chips: { label: string; without: string }[]
  /** What no product has along with the rest. If there is any, the products are only the nearest. */
  left_out: string[]
}

export interface CatalogPage extends SearchReading {
  products: ListedProduct[]
  count: number
  facets: Facets
}

export function describePrice(
  range: Pick<CatalogQuery, "min_price" | "max_price">,
): string | undefined {
  const { min_price: min, max_price: max } = range
  if (min && max) return t(`${formatRupees(min)} to ${formatRupees(max)}`)
  if (max) return t(`Under ${formatRupees(max)}`)
  return min ? t(`Over ${formatRupees(min)}`) : undefined
}
