import type { Product, Variant } from "#contract/product"
import { findVariant } from "~/features/product/variants"

export const MAX_COMPARED = 4

/** A phone as an address names it. */
export interface PhonePick {
  handle: string
  variantId?: string
}

export interface Column {
  product: Product
  variant: Variant
}

/** Reads what `comparePath` writes. One phone may be there in several configurations. */
export function picksIn(parameters: URLSearchParams): PhonePick[] {
  return parameters
    .getAll("phone")
    .filter(Boolean)
    .slice(0, MAX_COMPARED)
    .map((named) => {
      const [handle = "", variantId] = named.split(/~(?=variant_)/)
      return { handle, variantId }
    })
}

export function handlesIn(parameters: URLSearchParams): string[] {
  return [...new Set(picksIn(parameters).map(({ handle }) => handle))]
}

/** `found` has each product under the handle that was asked for. The others have left the shop. */
export function columnsOf(picks: PhonePick[], found: Map<string, Product>): Column[] {
  return picks.flatMap(({ handle, variantId }) => {
    const product = found.get(handle)
    return product ? { product, variant: findVariant(product, variantId) } : []
  })
}
