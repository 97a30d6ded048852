import type { VariantChoice, VariantFacts } from "./product"

export const ORDER_STATUSES = ["new", "confirmed", "dispatched", "delivered", "cancelled"] as const

export type OrderStatus = (typeof ORDER_STATUSES)[number]

export interface OrderLine extends VariantFacts, Pick<VariantChoice, "configuration" | "color"> {
  title: string
  handle: string | null
  image: string | null
  quantity: number
  unit_price: number
  total: number
}

export interface SoldLine extends OrderLine {
  /** As recorded at dispatch. A phone with two SIMs has two. */
  imeis: string[]
  /** How many of `quantity` came back after delivery. */
  returned: number
}

export interface Totals {
  subtotal: number
  delivery_charge: number
  total: number
}

/** What anyone who has the order's link may read: no name, phone or address. */
export interface ChatOrder extends Totals {
  number: number
  status: OrderStatus
  /** Oldest first. */
  history: { status: OrderStatus; at: string }[]
  items: SoldLine[]
  /** What staff or a promotion took off, and what it was for. */
  discount: number
  discount_label: string | null
  /** What returns took off: `total` is `subtotal - discount - returns + delivery_charge`. */
  returns: number
  /** Payments less refunds. */
  paid: number
  /** What the shopper still owes, or below 0 what the shop does. A cancelled order costs nothing. */
  balance: number
  pickup: boolean
  courier: string | null
  tracking_number: string | null
  /** The shop's, while there is a balance to pay. */
  payment_instructions: string | null
}

/** The most that can still be recorded as paid. Money may arrive after a return or a cancellation. */
export function payableOf({ total, returns, paid }: ChatOrder): number {
  return total + returns - paid
}
