import type { CatalogQuery, Facets } from "#contract/catalog"
import { USED_CONDITIONS } from "#contract/product"
import type { Navigation } from "#contract/shop"
import type { Taxonomy } from "../products/taxonomy"
import { facetsOf, passes } from "./filters"
import { OfferTable } from "./offer-table"
import { isSoldUsedPhone, newestFirst, type IndexEntry, type Offer } from "./row"
import { SearchIndex } from "./search"
import { StaffCatalogIndex } from "./staff-index"
import { fitsAny, offersFor, similarTo } from "./suggestions"

/** One version of the whole catalogue, in memory. */
export class CatalogIndex {
  readonly forStaff: StaffCatalogIndex
  /** Those that show in lists. */
  readonly #entries: IndexEntry[]
  readonly #byHandle: Map<string, IndexEntry>
  readonly #byId: Map<string, IndexEntry>
  /** Those that are marked as fitting some phone. */
  readonly #accessories: IndexEntry[]
  readonly #table: OfferTable
  readonly #taxonomy: Taxonomy
  #index?: SearchIndex<IndexEntry>

  constructor(entries: IndexEntry[], taxonomy: Taxonomy) {
    const all = entries.toSorted(newestFirst)
    const shown = all.filter(({ hidden }) => !hidden)
    this.forStaff = new StaffCatalogIndex(all)
    this.#entries = shown.filter((entry) => !isSoldUsedPhone(entry))
    this.#byHandle = new Map(shown.map((entry) => [entry.handle, entry]))
    this.#byId = new Map(shown.map((entry) => [entry.id, entry]))
    this.#accessories = this.#entries.filter(({ fits }) => fits.length > 0)
    this.#table = new OfferTable(this.#entries)
    this.#taxonomy = taxonomy
  }

  find(handle: string): IndexEntry | undefined {
    return this.#byHandle.get(handle)
  }

  byHandles(handles: string[]): IndexEntry[] {
    return [...new Set(handles)].flatMap((handle) => this.find(handle) ?? [])
  }

  byIds(ids: string[]): IndexEntry[] {
    return [...new Set(ids)].flatMap((id) => this.#byId.get(id) ?? [])
  }

  /** Those that can be ordered, the newest first. */
  accessoriesFor(phones: IndexEntry[]): IndexEntry[] {
    return this.#accessories.filter(
      (entry) =>
        fitsAny(entry, phones) &&
        !phones.includes(entry) &&
        entry.offers.some(({ available }) => available),
    )
  }

  similarTo(entry: IndexEntry): IndexEntry[] {
    return similarTo(entry, this.#entries)
  }

  /** What is listed, but for the demo, whose prices are only examples. */
  advertised(): IndexEntry[] {
    return this.#entries.filter(({ demo }) => !demo)
  }

  /** Every match, in order. */
  list(query: CatalogQuery): { entries: IndexEntry[]; facets: Facets } {
    const { fits, ...others } = query
    const phones = fits && this.byHandles(fits)
    const offersOf = phones && ((entry: IndexEntry): Offer[] => offersFor(entry, phones))
    const { entries, ...tallies } = this.#table.select(query, this.#candidates(query), offersOf)
    const unfitted = fits ? this.#table.select(others, this.#candidates(others)).entries : entries
    // On the home page this facet could name every phone, and nothing would show it.
    const counted = this.#accessories.length > 0 && (fits ?? query.category) ? unfitted : []
    const fitted = counted.flatMap((entry) => this.#phonesOf(entry, query))
    return { entries, facets: facetsOf(tallies, this.#taxonomy, fitted) }
  }

  navigation(): Navigation & { demo: boolean } {
    const phones = this.list({ category: ["phone"] }).facets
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

  /** Those that it fits in a variant that passes the filters. */
  #phonesOf(entry: IndexEntry, query: CatalogQuery): IndexEntry[] {
    if (entry.fits.length === 0) return []
    const allPass = entry.offers.every((offer) => passes(offer, query))
    return this.byIds(entry.fits).filter(
      (phone) => allPass || offersFor(entry, [phone]).some((offer) => passes(offer, query)),
    )
  }

  /** The places of the products that the filters choose among, unless they are all of them. */
  #candidates({ q, mystery, fits }: CatalogQuery): number[] | undefined {
    const found = q ? (this.#index ??= new SearchIndex(this.#entries)).search(q) : undefined
    if (mystery !== false && !fits) return found
    const phones = fits && this.byHandles(fits)
    return (found ?? [...this.#entries.keys()]).filter((place) => {
      const entry = this.#entries[place]!
      return !(mystery === false && entry.mystery) && (!phones || fitsAny(entry, phones))
    })
  }
}
