import type { CartItem } from "#contract/checkout"
import { withLineChanged, withoutItems } from "./cart-edits"
import type { CartLine } from "./cart-line"
import { changeCart } from "./stored-cart"

export function changeLine({ variant_id }: CartItem, change: Partial<CartLine>): void {
  changeCart((lines) => withLineChanged(lines, variant_id, change))
}

export function removeItems(items: CartItem[]): void {
  changeCart((lines) => withoutItems(lines, items))
}
