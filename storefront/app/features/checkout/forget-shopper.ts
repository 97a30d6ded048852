import { clearStored } from "~/lib/stored-value"

/** They stand apart from their formats, whose schemas are too heavy for every page. */
export const SHOPPER_KEYS = {
  preferences: "gadgethub.checkout",
  progress: "gadgethub.order",
  orders: "gadgethub.orders",
}

/** Leaves the next person no details, and no order that holds them. The cart stays. */
export function forgetShopper(): void {
  Object.values(SHOPPER_KEYS).forEach(clearStored)
}
