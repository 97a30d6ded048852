import type { CartItem } from "#contract/checkout"
import { changeCart, type CartLine } from "./cart"

export function changeLine({ variant_id }: CartItem, change: Partial<CartLine>): void {
  changeCart((lines) => withLineChanged(lines, variant_id, change))
}

export function removeItems(items: CartItem[]): void {
  changeCart((lines) => withoutItems(lines, items))
}

export function withLineChanged(
  lines: CartLine[],
  variantId: string,
  change: Partial<CartLine>,
): CartLine[] {
  if (change.quantity !== undefined && change.quantity < 1) return lines
  return lines.map((line) => (line.variant_id === variantId ? { ...line, ...change } : line))
}

/** Takes out so many of each item, and leaves whatever was added besides. */
export function withoutItems(lines: CartLine[], items: CartItem[]): CartLine[] {
  const taken = new Map(items.map((item) => [item.variant_id, item.quantity]))
  return lines
    .map((line) => ({ ...line, quantity: line.quantity - (taken.get(line.variant_id) ?? 0) }))
    .filter((line) => line.quantity > 0)
}

/** Puts back what was taken out of `before`, each line in its place. */
export function withRestored(lines: CartLine[], before: CartLine[], taken: CartLine[]): CartLine[] {
  const places = new Map(before.map((line, place) => [line.variant_id, place]))
  const placeOf = (line: CartLine): number => places.get(line.variant_id) ?? before.length
  return [...taken, ...lines].sort((one, other) => placeOf(one) - placeOf(other))
}
