import type { CatalogQuery, Facets } from "#contract/catalog"
import { USED_CONDITIONS } from "#contract/product"
import type { Navigation } from "#contract/shop"
import { SearchIndex } from "../search/search-index"
import type { Taxonomy } from "../taxonomy"
import { isGoneForGood, newestFirst, type Entry } from "./entry"
import { countFacets } from "./facets"
import { offerFailures, productFailures } from "./filters"
import { Stockroom } from "./stockroom"

/** One version of the whole catalogue, in memory. */
export class Shelf {
  readonly stockroom: Stockroom
  /** Those that show in lists. */
  readonly #entries: Entry[]
  readonly #byHandle: Map<string, Entry>
  readonly #taxonomy: Taxonomy
  #index?: SearchIndex<Entry>

  constructor(entries: Entry[], taxonomy: Taxonomy) {
    const all = entries.toSorted(newestFirst)
    const shown = all.filter(({ hidden }) => !hidden)
    this.stockroom = new Stockroom(all)
    this.#entries = shown.filter((entry) => !isGoneForGood(entry))
    this.#byHandle = new Map(shown.map((entry) => [entry.handle, entry]))
    this.#taxonomy = taxonomy
  }

  find(handle: string): Entry | undefined {
    return this.#byHandle.get(handle)
  }

  /** Every match, in order. */
  list(query: CatalogQuery): { entries: Entry[]; facets: Facets } {
    const found = query.q ? this.#search(query.q) : this.#entries
    const candidates = query.mystery === false ? found.filter(({ mystery }) => !mystery) : found

    const matches: { entry: Entry; price: number }[] = []
    for (const entry of candidates) {
      if (productFailures(entry, query)) continue
      const offer = entry.offers.find((each) => !offerFailures(each, query))
      if (offer) matches.push({ entry, price: offer.price })
    }
    // Sorting is stable, so equal prices keep their order from page to page.
    if (query.sort === "price_asc") matches.sort((a, b) => a.price - b.price)
    if (query.sort === "price_desc") matches.sort((a, b) => b.price - a.price)
    if (query.sort === "newest") matches.sort((a, b) => newestFirst(a.entry, b.entry))

    return {
      entries: matches.map(({ entry }) => entry),
      facets: countFacets(candidates, query, this.#taxonomy),
    }
  }

  navigation(): Navigation & { demo: boolean } {
    const phones = countFacets(this.#entries, { category: ["phone"] }, this.#taxonomy)
    const countIn = (facet: Facets["brand"], handle: string): number =>
      facet.find(({ value }) => value === handle)?.count ?? 0
    return {
      brands: this.#taxonomy.brands.map(({ handle, name, logo = null }) => ({
        handle,
        name,
        logo,
        phone_count: countIn(phones.brand, handle),
      })),
      categories: this.#taxonomy.categories.map(({ handle, name }) => ({
        handle,
        name,
        product_count: countIn(phones.category, handle),
      })),
      used_phone_count: this.list({ category: ["phone"], condition: USED_CONDITIONS }).entries
        .length,
      demo: [...this.#byHandle.values()].some(({ demo }) => demo),
    }
  }

  #search(typed: string): Entry[] {
    this.#index ??= new SearchIndex(this.#entries)
    return this.#index.search(typed)
  }
}
