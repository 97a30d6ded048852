import type { CartItem } from "#contract/checkout"
import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import type { OrderLine } from "#contract/order"
import type { Product, Variant } from "#contract/product"
import { picturesOf } from "~/entities/product/variants"
import { countOf } from "~/lib/count-of"
import { storedValue, type StoredFormat, type StoredValue } from "~/lib/stored-value"

/** Holds what the shopper last saw, to show without the shop and to tell what has changed since. */
export type CartLine = CartItem &
  Pick<OrderLine, "title" | "handle" | "image" | "configuration" | "color" | "unit_price"> &
  Partial<Pick<OrderLine, "pta_status" | "condition">> & {
    /** The number of the order that holds it. Unlike the order's link, it stays when its person signs out. */
    ordered_as?: number
  }

export function cartLine(product: Product, variant: Variant, quantity: number): CartLine {
  return {
    variant_id: variant.id,
    quantity,
    title: product.title,
    handle: product.handle,
    image: picturesOf(product, variant)[0] ?? null,
    configuration: variant.configuration,
    color: variant.color,
    unit_price: variant.price,
    pta_status: variant.pta_status,
    condition: variant.condition,
  }
}

export function cartItems(lines: CartItem[]): CartItem[] {
  return lines.map(({ variant_id, quantity }) => ({ variant_id, quantity }))
}

export function countItems(lines: CartItem[]): number {
  return lines.reduce((count, line) => count + line.quantity, 0)
}

export function describeCount(count: number): string {
  return countOf(count, "item")
}

/** One line for each variant, where it first stood and as it was last seen, within an order's limits. */
export function mergeLines(lines: CartLine[]): CartLine[] {
  const merged = new Map<string, CartLine>()
  for (const line of lines) {
    const earlier = merged.get(line.variant_id)
    const quantity = Math.min(line.quantity + (earlier?.quantity ?? 0), MAX_LINE_QUANTITY)
    merged.set(line.variant_id, { ...earlier, ...line, quantity })
  }
  return [...merged.values()].slice(0, MAX_ORDER_LINES)
}

const VERSION = 1

// Checked by hand, because this is on every first screen and a schema library would outweigh it.
export const cartFormat: StoredFormat<CartLine[]> = {
  key: "gadgethub.cart",
  empty: [],
  encode: (lines) => ({ version: VERSION, lines }),
  decode: (stored) =>
    isRecord(stored) && stored.version === VERSION && Array.isArray(stored.lines)
      ? mergeLines(stored.lines.filter(isCartLine))
      : [],
}

function isCartLine(line: unknown): line is CartLine {
  return (
    isRecord(line) &&
    typeof line.variant_id === "string" &&
    line.variant_id !== "" &&
    typeof line.title === "string" &&
    isWholeFrom(1, line.quantity) &&
    isWholeFrom(0, line.unit_price) &&
    [line.handle, line.image, line.configuration, line.color].every(
      (text) => text === null || typeof text === "string",
    )
  )
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null
}

function isWholeFrom(least: number, value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= least
}

export const storedCart: StoredValue<CartLine[]> = storedValue(cartFormat)

export function changeCart(change: (lines: CartLine[]) => CartLine[]): void {
  storedCart.set(mergeLines(change(storedCart.get())))
}
