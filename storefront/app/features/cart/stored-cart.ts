import { storedValue, type StoredValue } from "~/lib/stored-value"
import { cartFormat } from "./cart-format"
import type { CartLine } from "./cart-line"
import { mergeLines } from "./merge-lines"

export const storedCart: StoredValue<CartLine[]> = storedValue(cartFormat)

export function changeCart(change: (lines: CartLine[]) => CartLine[]): void {
  storedCart.set(mergeLines(change(storedCart.get())))
}
