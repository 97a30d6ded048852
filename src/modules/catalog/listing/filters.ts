import type { CatalogQuery } from "#contract/catalog"
import type { Offer } from "../row"
import type { Entry } from "./entry"

interface Filter<Subject extends unknown[]> {
  has(...subject: Subject): string[]
  /** An offer passes if it has any of these. `undefined` lets every offer pass. */
  wants(query: CatalogQuery): string[] | undefined
}

export const AVAILABLE = "available"

const OFFER_FILTERS = {
  ram: { has: ({ ram }) => (ram ? [ram] : []), wants: ({ ram }) => ram },
  storage: { has: ({ storage }) => (storage ? [storage] : []), wants: ({ storage }) => storage },
  condition: { has: ({ condition }) => [condition ?? "new"], wants: ({ condition }) => condition },
  in_stock: {
    has: ({ available }) => (available ? [AVAILABLE] : []),
    wants: ({ in_stock }) => (in_stock ? [AVAILABLE] : undefined),
  },
} satisfies Record<string, Filter<[Offer]>>

export type FilterName = "category" | "brand" | keyof typeof OFFER_FILTERS

/** Every filter but the price's. Each is a facet too. */
export const FILTERS: Record<FilterName, Filter<[Offer, Entry]>> = {
  category: {
    has: (_, { categories }) => categories.map(({ handle }) => handle),
    wants: ({ category }) => category,
  },
  brand: { has: (_, { brand }) => (brand ? [brand.handle] : []), wants: ({ brand }) => brand },
  ...OFFER_FILTERS,
}

export function isInBudget(price: number, query: CatalogQuery): boolean {
  return price >= (query.min_price ?? 0) && price <= (query.max_price ?? Infinity)
}

/** For an offer of a product that is known to pass. */
export function passes(offer: Offer, query: CatalogQuery): boolean {
  return (
    isInBudget(offer.price, query) &&
    Object.values<Filter<[Offer]>>(OFFER_FILTERS).every(
      (filter) => filter.wants(query)?.some((value) => filter.has(offer).includes(value)) ?? true,
    )
  )
}
