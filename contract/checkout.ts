import type { Locale } from "./language"
import type { CUSTOMER_FIELD_LENGTHS } from "./limits"
import type { OrderLine, OrderStatus, Totals } from "./order"
import type { CodeProblem, PromotionQuote } from "./promotions"

export const CHANNELS = ["whatsapp", "instagram", "tiktok", "copy"] as const

export type Channel = (typeof CHANNELS)[number]

export const MAX_REPLACED_KEYS = 10

export interface CartItem {
  variant_id: string
  quantity: number
}

export type LineProblem = "unknown" | "unpublished" | "sold_out" | "not_enough_stock"

/** A variant that the shop doesn't show: nothing more is said about it. */
export interface MissingLine extends CartItem {
  problem: "unknown" | "unpublished"
}

export interface PricedLine extends CartItem, OrderLine {
  problem?: "sold_out" | "not_enough_stock"
  /** With `not_enough_stock`: how many can be had. */
  stock_left?: number
}

export type QuoteLine = MissingLine | PricedLine

export interface QuoteRequest {
  items: CartItem[]
  pickup?: boolean
  /** A promotion's, in any letter case. */
  code?: string
}

/** Lines of one variant are merged. The totals leave out every line that has a `problem`. */
export interface Quote extends Totals, PromotionQuote {
  items: QuoteLine[]
}

export type CustomerDetails = Partial<Record<keyof typeof CUSTOMER_FIELD_LENGTHS, string>>

export interface CheckoutRequest extends QuoteRequest {
  /** A UUID made by the client. The same key and items give the same order. */
  key: string
  channel: Channel
  expected_total?: number
  /** Of its message, its link and the replies to it. Without it, that of the header `x-medusa-locale`. */
  locale?: Locale
  customer?: CustomerDetails
  /**
   * The token of an earlier order, which is cancelled if it is still new. Both orders must be the
   * same account's, or both a guest's.
   */
  replaces?: string
  /** The same for earlier requests whose answers never came: each one's order, if it made one. */
  replaces_keys?: string[]
}

/** `null` where the shop has no such contact. */
export type ChatLinks = Record<Exclude<Channel, "copy">, string | null>

export interface CheckoutResult {
  /** Whether the order is in the list of a customer's account. */
  in_account: boolean
  /** The number of an earlier order that this one has cancelled. */
  replaced?: number

  order: { id: string; number: number; status: OrderStatus; total: number; url: string }
  message: string
  links: ChatLinks
}

/** The body of a 409. */
export type CheckoutRefusal = { type: "conflict"; message: string } & (
  | { code: "key_reused" }
  | { code: "total_changed" | LineProblem | CodeProblem["code"]; quote: Quote }
)
