import type { FacetValue } from "#contract/catalog"

interface FacetState {
  /** The values when the sheet opened. They keep their places, so nothing moves under a thumb. */
  offered: FacetValue[]
  counts: FacetValue[]
  chosen: string[]
  /** The list's own limit on this facet, if it has one. */
  allowed?: string[]
}

/** A facet's checkboxes: none where there would be nothing to choose between. */
export function facetOptions({ offered, counts, chosen, allowed }: FacetState): FacetValue[] {
  const known = [...offered, ...counts]
  const options = [...new Set([...known.map(({ value }) => value), ...chosen])]
    .filter((value) => allowed?.includes(value) ?? true)
    .map((value) => ({
      value,
      label: known.find((each) => each.value === value)?.label ?? value,
      count: counts.find((each) => each.value === value)?.count ?? 0,
    }))
  return options.length > 1 || chosen.length > 0 ? options : []
}
