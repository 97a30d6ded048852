import type { CustomerDetails } from "./checkout"
import type { Paging } from "./limits"

/** All the orders of one phone number. */
export interface CustomerRecord extends Pick<CustomerDetails, "name" | "city"> {
  phone: string
  orders: number
  refused: number
  /** The totals of those that were delivered. */
  spent: number
  /** On delivered orders, but for what a courier holds. Below 0, the shop owes it. */
  owes: number
  last_order_at: string
}

export interface CustomerQuery extends Partial<Paging> {
  /** A name, or a phone number in any spelling. */
  q?: string
  owing?: boolean
}
