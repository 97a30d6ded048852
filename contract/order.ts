import type { VariantChoice, VariantFacts } from "./product"

export type OrderStatus = "new" | "confirmed" | "dispatched" | "delivered" | "cancelled"

export interface OrderLine extends VariantFacts, Pick<VariantChoice, "configuration" | "color"> {
  title: string
  handle: string | null
  image: string | null
  quantity: number
  unit_price: number
  total: number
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
  items: OrderLine[]
  /** What staff or a promotion took off. */
  discount: number
  pickup: boolean
}
