import type { CatalogQuery, Facets, FacetValue } from "#contract/catalog"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { TaxonomyEntry } from "#contract/taxonomy"
import type { Taxonomy } from "../products/taxonomy"
import type { FacetCounts } from "./offer-table"
import type { IndexEntry, Offer } from "./row"

interface Filter<Subject extends unknown[]> {
  has(...subject: Subject): string[]
  /** An offer passes if it has any of these. `undefined` lets every offer pass. */
  wants(query: CatalogQuery): string[] | undefined
}

const YES = "yes"

const OFFER_FILTERS = {
  ram: { has: ({ ram }) => (ram ? [ram] : []), wants: ({ ram }) => ram },
  storage: { has: ({ storage }) => (storage ? [storage] : []), wants: ({ storage }) => storage },
  condition: { has: ({ condition }) => [condition ?? "new"], wants: ({ condition }) => condition },
  pta: { has: ({ pta_status }) => (pta_status ? [pta_status] : []), wants: ({ pta }) => pta },
  on_sale: {
    has: ({ earlier_price }) => (earlier_price ? [YES] : []),
    wants: ({ on_sale }) => (on_sale ? [YES] : undefined),
  },
  in_stock: {
    has: ({ available }) => (available ? [YES] : []),
    wants: ({ in_stock }) => (in_stock ? [YES] : undefined),
  },
} satisfies Record<string, Filter<[Offer]>>

export type FilterName = "category" | "brand" | keyof typeof OFFER_FILTERS

/** Every filter but the price's. Each is a facet too. */
export const FILTERS: Record<FilterName, Filter<[Offer, IndexEntry]>> = {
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

const NAMES = new Intl.Collator("en", { numeric: true })

function termsOf(labels: Record<string, string>): TaxonomyEntry[] {
  return Object.entries(labels).map(([handle, name]) => ({ handle, name }))
}

/** `fitted` has a phone once for each product that fits it. */
export function facetsOf(
  { counts, price }: FacetCounts,
  taxonomy: Taxonomy,
  fitted: IndexEntry[],
): Facets {
  return {
    category: among(taxonomy.categories, counts.category),
    brand: among(taxonomy.brands, counts.brand),
    ram: bySize(counts.ram),
    storage: bySize(counts.storage),
    condition: among(termsOf(CONDITION_LABELS), counts.condition),
    pta: among(termsOf(PTA_LABELS), counts.pta),
    on_sale: counts.on_sale.get(YES) ?? 0,
    fits: byName(fitted),
    in_stock: counts.in_stock.get(YES) ?? 0,
    price,
  }
}

function among(entries: TaxonomyEntry[], counts: Map<string, number>): FacetValue[] {
  return entries
    .map(({ handle, name }) => ({ value: handle, label: name, count: counts.get(handle) ?? 0 }))
    .filter(({ count }) => count > 0)
}

function byName(phones: IndexEntry[]): FacetValue[] {
  return [...Map.groupBy(phones, (phone) => phone)]
    .map(([{ handle, title }, { length }]) => ({ value: handle, label: title, count: length }))
    .sort((a, b) => NAMES.compare(a.label, b.label))
}

function bySize(counts: Map<string, number>): FacetValue[] {
  return [...counts]
    .map(([value, count]) => ({ value, label: value, count }))
    .sort((a, b) => gigabytes(a.value) - gigabytes(b.value))
}

function gigabytes(capacity: string): number {
  const unit = capacity.endsWith("TB") ? 1024 : capacity.endsWith("MB") ? 1 / 1024 : 1
  return (parseFloat(capacity) || 0) * unit
}
