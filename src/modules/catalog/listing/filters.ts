import type { CatalogQuery } from "#contract/catalog"
import type { Offer } from "../row"
import type { Entry } from "./entry"

/** One bit for each filter, so that a facet can ask "does this fail any filter but mine?". */
export const FILTER = {
  category: 1,
  brand: 2,
  price: 4,
  ram: 8,
  storage: 16,
  condition: 32,
  in_stock: 64,
} as const

function refuses(wanted: string[] | undefined, value: string | null | undefined): boolean {
  return wanted !== undefined && !(value && wanted.includes(value))
}

/** The bits of the filters that the product fails, whichever variant is meant. */
export function productFailures({ brand, categories }: Entry, query: CatalogQuery): number {
  const outside =
    query.category && categories.every(({ handle }) => refuses(query.category, handle))
  return (outside ? FILTER.category : 0) | (refuses(query.brand, brand?.handle) ? FILTER.brand : 0)
}

export function offerFailures(offer: Offer, query: CatalogQuery): number {
  const { min_price = 0, max_price = Infinity } = query
  return (
    (offer.price < min_price || offer.price > max_price ? FILTER.price : 0) |
    (refuses(query.ram, offer.ram) ? FILTER.ram : 0) |
    (refuses(query.storage, offer.storage) ? FILTER.storage : 0) |
    (refuses(query.condition, offer.condition ?? "new") ? FILTER.condition : 0) |
    (query.in_stock && !offer.available ? FILTER.in_stock : 0)
  )
}
