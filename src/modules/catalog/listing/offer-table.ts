import type { CatalogQuery, Facets, Sort } from "#contract/catalog"
import type { Offer } from "../row"
import { Column } from "./column"
import type { Entry } from "./entry"
import { FILTERS, isInBudget, type FilterName } from "./filters"

/** An offer's failures are bits, so that a facet can ask "does this fail any filter but mine?". */
const NOT_FOUND = 1
const PRICE = 2
const FIRST_FILTER = 4

export interface Tallies {
  counts: Record<FilterName, Map<string, number>>
  price: Facets["price"]
}

/** Every product's offers, one after another, in columns of numbers. */
export class OfferTable {
  readonly #entries: Entry[]
  readonly #products: Uint32Array
  readonly #prices: Float64Array
  readonly #columns: { name: FilterName; bit: number; column: Column }[]
  readonly #orders: Record<Sort, Uint32Array>

  constructor(newestFirst: Entry[]) {
    const rows = newestFirst.flatMap((entry, place) =>
      entry.offers.map((offer) => ({ entry, place, offer })),
    )
    const prices = Float64Array.from(rows, ({ offer }) => offer.price)
    const newest = Uint32Array.from(rows.keys())
    this.#entries = newestFirst
    this.#products = Uint32Array.from(rows, ({ place }) => place)
    this.#prices = prices
    this.#columns = (Object.keys(FILTERS) as FilterName[]).map((name, at) => ({
      name,
      bit: FIRST_FILTER << at,
      column: new Column(rows.map(({ offer, entry }) => FILTERS[name].has(offer, entry))),
    }))
    // Sorting is stable, so equal prices keep their order from page to page.
    this.#orders = {
      newest,
      price_asc: newest.toSorted((a, b) => prices[a]! - prices[b]!),
      price_desc: newest.toSorted((a, b) => prices[b]! - prices[a]!),
    }
  }

  /**
   * `found` are the places of the products to choose among, in the order to keep if not sorted.
   * `offersOf` narrows those to some of their offers.
   */
  select(
    query: CatalogQuery,
    found?: number[],
    offersOf?: (entry: Entry) => Offer[],
  ): Tallies & { entries: Entry[] } {
    const failures = this.#failures(query, found)
    if (offersOf) this.#narrow(failures, offersOf)
    const cheapest = this.#cheapestMatches(failures)
    const entries: Entry[] = []
    if (found && !query.sort) {
      for (const place of found) if (cheapest[place] !== -1) entries.push(this.#entries[place]!)
    } else {
      for (const offer of this.#orders[query.sort ?? "newest"]) {
        const place = this.#products[offer]!
        if (cheapest[place] === offer) entries.push(this.#entries[place]!)
      }
    }
    const counts = this.#columns.map(({ name, bit, column }) => [
      name,
      column.count(bit, failures, this.#products),
    ])
    return {
      entries,
      counts: Object.fromEntries(counts) as Tallies["counts"],
      price: this.#priceSpan(failures),
    }
  }

  #failures(query: CatalogQuery, found?: number[]): Uint8Array {
    const ofProducts = new Uint8Array(this.#entries.length).fill(found ? NOT_FOUND : 0)
    for (const place of found ?? []) ofProducts[place] = 0
    const failures = new Uint8Array(this.#prices.length)
    for (let offer = 0; offer < failures.length; offer++) {
      const ofPrice = isInBudget(this.#prices[offer]!, query) ? 0 : PRICE
      failures[offer] = ofProducts[this.#products[offer]!]! | ofPrice
    }
    for (const { name, bit, column } of this.#columns) {
      const wanted = FILTERS[name].wants(query)
      if (wanted) column.refuse(wanted, bit, failures)
    }
    return failures
  }

  #narrow(failures: Uint8Array, offersOf: (entry: Entry) => Offer[]): void {
    let at = 0
    for (const entry of this.#entries) {
      const kept = failures[at]! & NOT_FOUND ? [] : offersOf(entry)
      for (const offer of entry.offers) failures[at++]! |= kept.includes(offer) ? 0 : NOT_FOUND
    }
  }

  /** For each product its offer, or -1. A product's offers stand cheapest first. */
  #cheapestMatches(failures: Uint8Array): Int32Array {
    const cheapest = new Int32Array(this.#entries.length).fill(-1)
    for (let offer = failures.length - 1; offer >= 0; offer--) {
      if (failures[offer] === 0) cheapest[this.#products[offer]!] = offer
    }
    return cheapest
  }

  #priceSpan(failures: Uint8Array): Facets["price"] {
    const counts = (offer: number): boolean => (failures[offer]! & ~PRICE) === 0
    const [least, most] = [
      this.#orders.price_asc.find(counts),
      this.#orders.price_desc.find(counts),
    ]
    if (least === undefined || most === undefined) return null
    return { min: this.#prices[least]!, max: this.#prices[most]! }
  }
}
