import { isUsed } from "#contract/product"
import type { Term } from "#contract/taxonomy"
import type { ProductSummary } from "../row"
import { searchTextOf, type SearchText } from "../search/search-text"
import { withAncestors, type Taxonomy } from "../taxonomy"

/** A product's summary, made ready to be filtered and searched. */
export interface Entry extends ProductSummary {
  brand: Term | null
  categories: Term[]
  mystery: boolean
  text: SearchText
}

export function entryFor(summary: ProductSummary, taxonomy: Taxonomy): Entry {
  const term = ({ handle, name }: Term): Term => ({ handle, name })
  const [brand = null] = taxonomy.brands.filter(({ id }) => id === summary.brand_id).map(term)
  const categories = withAncestors(summary.category_ids, taxonomy).map(term)
  const conditions = summary.offers.flatMap(({ condition }) => condition ?? [])
  return {
    ...summary,
    brand,
    categories,
    mystery: /mystery\s+box/i.test(summary.title),
    text: searchTextOf(summary.title, brand ? [brand, ...categories] : categories, [
      ...summary.option_values,
      ...conditions,
    ]),
  }
}

/** A new phone comes back into stock. A used one that is sold doesn't. */
export function isGoneForGood({ offers }: Entry): boolean {
  return offers.every((offer) => isUsed(offer) && !offer.available)
}

export function newestFirst(a: Entry, b: Entry): number {
  const later = a.created_at === b.created_at ? a.id > b.id : a.created_at > b.created_at
  return later ? -1 : 1
}
