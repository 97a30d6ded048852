import type { Condition, Product } from "./product"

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
  /** The phones that the products fit, by name. Empty unless the query has `category` or `fits`. */
  fits: FacetValue[]
  /** How many products `in_stock=true` leaves. */
  in_stock: number
  /** The span of prices under every filter but the price's own. */
  price: { min: number; max: number } | null
}

export interface CatalogPage {
  products: ListedProduct[]
  count: number
  facets: Facets
}
