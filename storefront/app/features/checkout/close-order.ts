import type { CartItem } from "#contract/checkout"
import { removeItems } from "~/features/cart/cart-actions"
import { NO_PROGRESS } from "./progress"
import { storedProgress } from "./stored-progress"

/** Leaves an order to the shop: its items go out of the cart, and no later order replaces it. */
export function closeOrder(items: CartItem[]): void {
  removeItems(items)
  storedProgress.set(NO_PROGRESS)
}
