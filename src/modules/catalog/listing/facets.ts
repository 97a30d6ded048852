import type { CatalogQuery, Facets, FacetValue } from "#contract/catalog"
import { CONDITION_LABELS } from "#contract/product"
import type { Term } from "#contract/taxonomy"
import type { Taxonomy } from "../taxonomy"
import type { Entry } from "./entry"
import { FILTER, offerFailures, productFailures } from "./filters"

/** Counts a product once for a value, however many of its offers have it. */
class Tally {
  readonly #counts = new Map<string, { count: number; last: Entry }>()

  add(value: string | null | undefined, entry: Entry): void {
    if (!value) return
    const counted = this.#counts.get(value)
    if (!counted) this.#counts.set(value, { count: 1, last: entry })
    else if (counted.last !== entry) {
      counted.count++
      counted.last = entry
    }
  }

  countOf(value: string): number {
    return this.#counts.get(value)?.count ?? 0
  }

  among(terms: Term[]): FacetValue[] {
    return terms
      .map(({ handle, name }) => ({ value: handle, label: name, count: this.countOf(handle) }))
      .filter(({ count }) => count > 0)
  }

  bySize(): FacetValue[] {
    const values = [...this.#counts.keys()].sort((a, b) => gigabytes(a) - gigabytes(b))
    return this.among(values.map((value) => ({ handle: value, name: value })))
  }
}

function gigabytes(capacity: string): number {
  const unit = capacity.endsWith("TB") ? 1024 : capacity.endsWith("MB") ? 1 / 1024 : 1
  return (parseFloat(capacity) || 0) * unit
}

const CONDITIONS = Object.entries(CONDITION_LABELS).map(([handle, name]) => ({ handle, name }))

export function countFacets(entries: Entry[], query: CatalogQuery, taxonomy: Taxonomy): Facets {
  const category = new Tally()
  const brand = new Tally()
  const ram = new Tally()
  const storage = new Tally()
  const condition = new Tally()
  const stock = new Tally()
  const price = { min: Infinity, max: 0 }

  for (const entry of entries) {
    const ofProduct = productFailures(entry, query)
    for (const offer of entry.offers) {
      const failures = ofProduct | offerFailures(offer, query)
      const passesAllBut = (filter: number): boolean => (failures & ~filter) === 0
      if (passesAllBut(FILTER.category)) {
        for (const { handle } of entry.categories) category.add(handle, entry)
      }
      if (passesAllBut(FILTER.brand)) brand.add(entry.brand?.handle, entry)
      if (passesAllBut(FILTER.ram)) ram.add(offer.ram, entry)
      if (passesAllBut(FILTER.storage)) storage.add(offer.storage, entry)
      if (passesAllBut(FILTER.condition)) condition.add(offer.condition ?? "new", entry)
      if (passesAllBut(FILTER.in_stock) && offer.available) stock.add("available", entry)
      if (passesAllBut(FILTER.price)) {
        price.min = Math.min(price.min, offer.price)
        price.max = Math.max(price.max, offer.price)
      }
    }
  }

  return {
    category: category.among(taxonomy.categories),
    brand: brand.among(taxonomy.brands),
    ram: ram.bySize(),
    storage: storage.bySize(),
    condition: condition.among(CONDITIONS),
    in_stock: stock.countOf("available"),
    price: price.max > 0 ? price : null,
  }
}
