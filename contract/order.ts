import type { PaymentMethod } from "./desk"
import type { Locale } from "./language"
import type { Plan } from "./plans"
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
  /** The last day of its warranty, once it is delivered, if that names a length. */
  warranty_until: string | null
  /** How many of `quantity` came back after delivery. */
  returned: number
  /** Those of `imeis` that are known to have come back. */
  returned_imeis: string[]
}

export interface Totals {
  subtotal: number
  delivery_charge: number
  total: number
}

/** An order's money. `total` is `subtotal - discount - returns + delivery_charge + fees`. */
export interface OrderMoney extends Totals {
  /** What staff or a promotion took off. */
  discount: number
  returns: number
  /** What staff added, such as a deduction on a return or a kept advance. */
  fees: number
  /** What a cancelled order no longer costs: all but the fees added since. */
  written_off: number
  /** Payments less refunds. */
  paid: number
  /** `total - written_off - paid`: what the shopper still owes, or below 0 what the shop does. */
  balance: number
}

/** `returning` is a dispatched parcel on its way back. A `lost` one has cancelled its order. */
export type ParcelState = "returning" | "lost"

/** What anyone who has the order's link may read: no name, phone or address. */
export interface ChatOrder extends OrderMoney {
  number: number
  status: OrderStatus
  /** Oldest first. */
  history: { status: OrderStatus; at: string }[]
  items: SoldLine[]
  /** What the shop has paid back. `paid` is less by this. */
  refunded: number
  /** Each payment, and below 0 each refund, by when it was recorded. Oldest first. */
  transfers: { amount: number; method: PaymentMethod; at: string }[]
  /** When goods came back after delivery. Oldest first. */
  return_times: string[]
  /** What the discount was for. */
  discount_label: string | null
  pickup: boolean
  locale: Locale
  courier: string | null
  tracking_number: string | null
  parcel_state: ParcelState | null
  /** The parcel on its courier's site, for the couriers that the shop knows. */
  tracking_url: string | null
  /** If it is paid in parts. */
  plan: Plan | null
  /** The shop's, while there is a balance to pay. */
  payment_instructions: string | null
}

/** The most that can still be recorded as paid. Money may arrive after a return or a cancellation. */
export function payableOf({ total, returns, paid }: OrderMoney): number {
  return total + returns - paid
}

/** What these units take off the total. The last one takes what rounding has left of the line. */
export function returnValue(
  line: { cost: number; quantity: number; returned: number },
  units: number,
): number {
  const upTo = (count: number): number => Math.ceil((line.cost * count) / line.quantity - 0.5)
  return upTo(line.returned + units) - upTo(line.returned)
}

/** What the shop will owe once these units are back. */
export function refundDue(
  { total, balance }: Pick<OrderMoney, "total" | "balance">,
  ...returned: Parameters<typeof returnValue>
): number {
  return Math.max(Math.min(returnValue(...returned), total) - balance, 0)
}

export type Turn = ParcelState | "returned"

/** A turn for the worse, which says more than the order's status does. */
export function turnOf(
  { status, parcel_state }: Pick<ChatOrder, "status" | "parcel_state">,
  lines: Pick<SoldLine, "quantity" | "returned">[],
): Turn | null {
  const isBack = status === "delivered" && lines.every((line) => line.returned >= line.quantity)
  return isBack ? "returned" : parcel_state
}
