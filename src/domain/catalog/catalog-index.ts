import type { CatalogQuery, Facets } from "#contract/catalog"
import { USED_CONDITIONS } from "#contract/product"
import type { Navigation } from "#contract/shop"
import type { Taxonomy } from "../products/taxonomy"
import { facetsOf, FILTERS, passes } from "./filters"
import { OfferTable } from "./offer-table"
import { isSoldUsedPhone, newestFirst, type IndexEntry, type Offer } from "./row"
import { BuyersSearch, type Found } from "./buyers-search"
import { StaffCatalogIndex } from "./staff-index"
import { fitsAny, offersFor, searchedFor, similarTo } from "./suggestions"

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
  #search?: BuyersSearch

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
  list(asked: CatalogQuery): { entries: IndexEntry[]; facets: Facets; found?: Found } {
    const found = this.#find(asked)
    const query = { ...asked, sort: asked.sort ?? found?.sort }
    const { fits, ...others } = query
    const hasModels = found?.places.some((place) => this.#entries[place]?.offers[0]?.names)
    const searched = (offers: Offer[]): Offer[] =>
      offers[0]?.names ? searchedFor(found?.words ?? [], offers, ({ names }) => names) : offers
    const select = (wanted: CatalogQuery): ReturnType<OfferTable["select"]> => {
      const phones = wanted.fits && this.byHandles(wanted.fits)
      const offersOf = (entry: IndexEntry): Offer[] =>
        searched(phones ? offersFor(entry, phones) : entry.offers).filter(
          (offer) => found?.holds?.(offer, entry) ?? true,
        )
      return this.#table.select(
        wanted,
        this.#candidates(wanted, found?.places),
        phones || found?.holds || hasModels ? offersOf : undefined,
      )
    }
    const { entries, ...tallies } = select(query)
    const unfitted = fits ? select(others).entries : entries
    // On the home page this facet could name every phone, and nothing would show it.
    const counted = this.#accessories.length > 0 && (fits ?? query.category) ? unfitted : []
    const fitted = counted.flatMap((entry) => this.#phonesOf(entry, query))
    return { entries, facets: facetsOf(tallies, this.#taxonomy, fitted), found }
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
      phone_prices: phones.price,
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

  #find(query: CatalogQuery): Found | undefined {
    if (!query.q) return undefined
    this.#search ??= new BuyersSearch(this.#entries, this.#taxonomy.brands)
    const isFiled = (offer: Offer, entry: IndexEntry): boolean =>
      [FILTERS.category, FILTERS.brand].every(
        (filter) =>
          filter.wants(query)?.some((value) => filter.has(offer, entry).includes(value)) ?? true,
      )
    return this.#search.find(
      query.q,
      (offer, entry) => isFiled(offer, entry) && passes(offer, query),
    )
  }

  /** The places of the products that the filters choose among, unless they are all of them. */
  #candidates({ mystery, fits }: CatalogQuery, found?: number[]): number[] | undefined {
    if (mystery !== false && !fits) return found
    const phones = fits && this.byHandles(fits)
    return (found ?? [...this.#entries.keys()]).filter((place) => {
      const entry = this.#entries[place]!
      return !(mystery === false && entry.mystery) && (!phones || fitsAny(entry, phones))
    })
  }
}
