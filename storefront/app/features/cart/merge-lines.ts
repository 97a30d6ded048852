import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import type { CartLine } from "./cart-line"

/** One line for each variant, where it first stood and as it was last seen, within an order's limits. */
export function mergeLines(lines: CartLine[]): CartLine[] {
  const merged = new Map<string, CartLine>()
  for (const line of lines) {
    const quantity = line.quantity + (merged.get(line.variant_id)?.quantity ?? 0)
    merged.set(line.variant_id, { ...line, quantity: Math.min(quantity, MAX_LINE_QUANTITY) })
  }
  return [...merged.values()].slice(0, MAX_ORDER_LINES)
}
