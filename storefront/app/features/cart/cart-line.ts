import type { CartItem } from "#contract/checkout"
import type { OrderLine } from "#contract/order"
import type { Product, Variant } from "#contract/product"
import { picturesOf } from "~/features/product/variants"

/** Holds what the shopper last saw, to show without the shop and to tell what has changed since. */
export type CartLine = CartItem &
  Pick<OrderLine, "title" | "handle" | "image" | "configuration" | "color" | "unit_price">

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
  }
}

export function cartItems(lines: CartItem[]): CartItem[] {
  return lines.map(({ variant_id, quantity }) => ({ variant_id, quantity }))
}

export function countItems(lines: CartItem[]): number {
  return lines.reduce((count, line) => count + line.quantity, 0)
}

export function describeCount(count: number): string {
  return `${count} ${count === 1 ? "item" : "items"}`
}
