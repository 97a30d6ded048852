import type { Facets } from "#contract/catalog"
import { formatRupees } from "#contract/money"
import { FACETS, type Facet, type Filters } from "./filters"

interface ActiveFilter {
  label: string
  /** The change that takes it off. */
  removal: Partial<Filters>
}

const SUFFIXES: Partial<Record<Facet, string>> = { ram: " RAM", storage: " storage" }

export function activeFilters(filters: Filters, facets: Facets): ActiveFilter[] {
  const price = describePrice(filters)
  const phone = facets.fits.find(({ value }) => value === filters.fits)?.label ?? filters.fits
  return [
    ...(phone ? [{ label: `Fits ${phone}`, removal: { fits: undefined } }] : []),
    ...(price ? [{ label: price, removal: { min_price: undefined, max_price: undefined } }] : []),
    ...FACETS.flatMap((facet) =>
      filters[facet].map((value) => ({
        label:
          (facets[facet].find((each) => each.value === value)?.label ?? value) +
          (SUFFIXES[facet] ?? ""),
        removal: { [facet]: filters[facet].filter((other) => other !== value) },
      })),
    ),
    ...(filters.in_stock ? [{ label: "In stock", removal: { in_stock: undefined } }] : []),
  ]
}

export function describePrice(range: Pick<Filters, "min_price" | "max_price">): string | undefined {
  const { min_price: min, max_price: max } = range
  if (min && max) return `${formatRupees(min)} to ${formatRupees(max)}`
  if (max) return `Under ${formatRupees(max)}`
  return min ? `Over ${formatRupees(min)}` : undefined
}
