import type { CatalogQuery, Facets, Sort } from "#contract/catalog"
import { FILTERS, isInBudget, type FilterName } from "./filters"
import type { IndexEntry, Offer } from "./row"

/** An offer's failures are bits, so that a facet can ask "does this fail any filter but mine?". */
const PRICE = 1
const FIRST_FILTER = 2

export interface FacetCounts {
  counts: Record<FilterName, Map<string, number>>
  price: Facets["price"]
}

/** Every product's offers, one after another, in columns of numbers. */
export class OfferTable {
  readonly #entries: IndexEntry[]
  readonly #products: Uint32Array
  /** Where each product's offers begin. */
  readonly #starts: Uint32Array
  readonly #prices: Float64Array
  readonly #available: Uint8Array
  readonly #columns: { name: FilterName; bit: number; column: Column }[]
  readonly #orders: Record<Sort, Uint32Array>

  constructor(newestFirst: IndexEntry[]) {
    const rows = newestFirst.flatMap((entry, place) =>
      entry.offers.map((offer) => ({ entry, place, offer })),
    )
    const prices = Float64Array.from(rows, ({ offer }) => offer.price)
    const newest = Uint32Array.from(rows.keys())
    this.#entries = newestFirst
    this.#products = Uint32Array.from(rows, ({ place }) => place)
    let start = 0
    this.#starts = Uint32Array.from(
      newestFirst,
      ({ offers }) => (start += offers.length) - offers.length,
    )
    this.#prices = prices
    this.#available = Uint8Array.from(rows, ({ offer }) => Number(offer.available))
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
   * `found` are the places of the products to choose among, each once, in the order to keep if not sorted.
   * `offersOf` narrows those to some of their offers.
   */
  select(
    query: CatalogQuery,
    found?: number[],
    offersOf?: (entry: IndexEntry) => Offer[],
  ): FacetCounts & { entries: IndexEntry[] } {
    // Only these are looked at, so a search costs what it finds and not what the shop has.
    const offers =
      found || offersOf
        ? this.#offersAt(found ?? [...this.#entries.keys()], offersOf)
        : this.#orders.newest
    const failures = this.#failures(query, offers)
    const cheapest = this.#cheapestMatches(offers, failures)
    const entries: IndexEntry[] = []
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
      column.count(bit, offers, failures, this.#products),
    ])
    return {
      entries,
      counts: Object.fromEntries(counts) as FacetCounts["counts"],
      price: this.#priceSpan(offers, failures),
    }
  }

  #offersAt(places: number[], offersOf?: (entry: IndexEntry) => Offer[]): Uint32Array {
    const offers: number[] = []
    for (const place of places) {
      const entry = this.#entries[place]!
      const kept = offersOf?.(entry)
      for (let at = 0; at < entry.offers.length; at++)
        if (kept?.includes(entry.offers[at]!) ?? true) offers.push(this.#starts[place]! + at)
    }
    return new Uint32Array(offers)
  }

  #failures(query: CatalogQuery, offers: Uint32Array): Uint16Array {
    const failures = new Uint16Array(this.#prices.length)
    for (let at = 0; at < offers.length; at++) {
      const offer = offers[at]!
      failures[offer] = isInBudget(this.#prices[offer]!, query) ? 0 : PRICE
    }
    for (const { name, bit, column } of this.#columns) {
      const wanted = FILTERS[name].wants(query)
      if (wanted) column.refuse(wanted, bit, offers, failures)
    }
    return failures
  }

  /** For each product its offer, an available one if possible, or -1. A product's offers stand cheapest first. */
  #cheapestMatches(offers: Uint32Array, failures: Uint16Array): Int32Array {
    const cheapest = new Int32Array(this.#entries.length).fill(-1)
    for (let at = offers.length - 1; at >= 0; at--) {
      const offer = offers[at]!
      if (failures[offer] !== 0) continue
      const place = this.#products[offer]!
      const dearer = cheapest[place]!
      if (dearer === -1 || this.#available[offer]! >= this.#available[dearer]!)
        cheapest[place] = offer
    }
    return cheapest
  }

  #priceSpan(offers: Uint32Array, failures: Uint16Array): Facets["price"] {
    let [min, max] = [Infinity, -Infinity]
    for (let at = 0; at < offers.length; at++) {
      const offer = offers[at]!
      if (failures[offer]! & ~PRICE) continue
      const price = this.#prices[offer]!
      if (price < min) min = price
      if (price > max) max = price
    }
    return min <= max ? { min, max } : null
  }
}

/**
 * What each offer has for one filter, such as its RAM or its product's categories. Offers that have
 * the same share a code, so a request compares a few texts and then runs through numbers.
 */
class Column {
  readonly #codes: Uint32Array
  readonly #valuesByCode: string[][] = []

  constructor(valuesByOffer: string[][]) {
    const known = new Map<string, number>()
    this.#codes = Uint32Array.from(valuesByOffer, (values) => {
      const key = values.join("\n")
      const code = known.get(key) ?? this.#valuesByCode.push(values) - 1
      known.set(key, code)
      return code
    })
  }

  /** Sets `bit` among the failures of each offer that has none of the wanted values. */
  refuse(wanted: string[], bit: number, offers: Uint32Array, failures: Uint16Array): void {
    const codes = this.#codes
    const bits = this.#valuesByCode.map((own) => (own.some((it) => wanted.includes(it)) ? 0 : bit))
    for (let at = 0; at < offers.length; at++) failures[offers[at]!]! |= bits[codes[offers[at]!]!]!
  }

  /** For each value, how many products have it in an offer that fails nothing, or only `bit`. */
  count(
    bit: number,
    offers: Uint32Array,
    failures: Uint16Array,
    products: Uint32Array,
  ): Map<string, number> {
    const codes = this.#codes
    const counts = new Uint32Array(this.#valuesByCode.length)
    const lastCounted = new Int32Array(counts.length).fill(-1)
    for (let at = 0; at < offers.length; at++) {
      const offer = offers[at]!
      const code = codes[offer]!
      if (failures[offer]! & ~bit || lastCounted[code] === products[offer]) continue
      lastCounted[code] = products[offer]!
      counts[code]!++
    }

    const totals = new Map<string, number>()
    for (const [code, count] of counts.entries()) {
      if (count === 0) continue
      for (const value of this.#valuesByCode[code]!)
        totals.set(value, (totals.get(value) ?? 0) + count)
    }
    return totals
  }
}
