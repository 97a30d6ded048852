import { markUp } from "./markup"
import type { Markup } from "./price-sheet"

export const MAX_OFFER_NAME_LENGTH = 60
export const MAX_OFFER_PERCENT = 90
export const MAX_SALE_PRODUCTS = 100

/** A sale follows a product's price, and never takes more than `MAX_OFFER_PERCENT` off it. */
export function salePrice(own: number, off: Markup): number {
  const most = Math.round((own * MAX_OFFER_PERCENT) / 100)
  return Math.max(own - Math.min(markUp(own, off) - own, most), 1)
}

/** Days are Karachi's, as in `2027-01-31`, and both are included. */
interface OfferTerms {
  off: Markup
  /** Without it, it starts now. */
  from?: string
  /** Without it, it runs until it is ended. */
  to?: string
}

/** The body of `POST /admin/sales`. With none of the last three it is for all products. */
export interface NewSale extends OfferTerms {
  name: string
  product_ids?: string[]
  /** Handles. */
  brand?: string
  category?: string
}

/** The body of `POST /admin/discount-codes`. */
export interface NewCode extends OfferTerms {
  code: string
  /** How many orders can use it. */
  limit?: number
  /** The least that an order's goods must cost. */
  min_total?: number
}

/** One of Medusa's price lists or promotions that holds now, or will. */
export interface Offer {
  id: string
  kind: "sale" | "code"
  name: string
  /** What it takes off, in words. */
  terms: string
  starts_at: string | null
  ends_at: string | null
  /** For a sale, its products. For a code, its uses. */
  count: number
}
