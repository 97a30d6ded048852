import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import {
  PRODUCT_CONCERNS,
  type ProductConcern,
  type StaffCatalogPage,
  type StaffCatalogQuery,
  type StaffProduct,
} from "#contract/product-form"
import type { IndexEntry } from "./row"
import { SearchIndex } from "./search"

const HAS: Record<ProductConcern, (entry: IndexEntry) => boolean> = {
  hidden: ({ hidden }) => hidden,
  low_stock: ({ low_stock }) => low_stock,
  no_photo: ({ image }) => !image,
}

/** The catalogue as staff see it: with what is hidden, and with what is sold and gone. */
export class StaffCatalogIndex {
  readonly #entries: IndexEntry[]
  #index?: SearchIndex<IndexEntry>

  constructor(newestFirst: IndexEntry[]) {
    this.#entries = newestFirst
  }

  list(query: StaffCatalogQuery, found: string[] = []): StaffCatalogPage {
    const { q, id, category, concern, offset = 0, limit = DEFAULT_PAGE_SIZE } = query
    const all = (q ? this.#search(q, new Set(found)) : this.#entries).filter(
      (entry) =>
        (!id || id.includes(entry.id)) &&
        (!category || entry.categories.some(({ handle }) => handle === category)),
    )
    const matches = concern ? all.filter(HAS[concern]) : all
    const count = (each: ProductConcern): number => all.filter(HAS[each]).length
    return {
      products: matches.slice(offset, offset + limit).map(staffProductOf),
      count: matches.length,
      counts: {
        all: all.length,
        hidden: count("hidden"),
        low_stock: count("low_stock"),
        no_photo: count("no_photo"),
      },
    }
  }

  #search(typed: string, ids: Set<string>): IndexEntry[] {
    this.#index ??= new SearchIndex(this.#entries)
    const found = new Set(this.#index.search(typed))
    return this.#entries.filter(({ id }, place) => found.has(place) || ids.has(id))
  }
}

function staffProductOf(entry: IndexEntry): StaffProduct {
  const { id, handle, title, brand, categories, image, offers, stock } = entry
  return {
    id,
    handle,
    title,
    brand,
    category: categories[0] ?? null,
    image,
    price: offers[0]?.price ?? null,
    stock,
    sold_out: offers.length > 0 && offers.every(({ available }) => !available),
    concerns: PRODUCT_CONCERNS.filter((concern) => HAS[concern](entry)),
  }
}
