import type { Facets, FacetValue } from "#contract/catalog"
import { CONDITION_LABELS } from "#contract/product"
import type { Term } from "#contract/taxonomy"
import type { Taxonomy } from "../taxonomy"
import type { Entry } from "./entry"
import { AVAILABLE } from "./filters"
import type { Tallies } from "./offer-table"

const NAMES = new Intl.Collator("en", { numeric: true })

const CONDITION_TERMS = Object.entries(CONDITION_LABELS).map(([handle, name]) => ({ handle, name }))

/** `fitted` has a phone once for each product that fits it. */
export function facetsOf({ counts, price }: Tallies, taxonomy: Taxonomy, fitted: Entry[]): Facets {
  return {
    category: among(taxonomy.categories, counts.category),
    brand: among(taxonomy.brands, counts.brand),
    ram: bySize(counts.ram),
    storage: bySize(counts.storage),
    condition: among(CONDITION_TERMS, counts.condition),
    fits: byName(fitted),
    in_stock: counts.in_stock.get(AVAILABLE) ?? 0,
    price,
  }
}

function among(terms: Term[], counts: Map<string, number>): FacetValue[] {
  return terms
    .map(({ handle, name }) => ({ value: handle, label: name, count: counts.get(handle) ?? 0 }))
    .filter(({ count }) => count > 0)
}

function byName(phones: Entry[]): FacetValue[] {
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
