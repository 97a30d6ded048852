import type { SheetAction, SheetRow, SheetSummary } from "#contract/price-sheet"

export const ACTION_NAMES: Record<SheetAction, string> = {
  update: "Changed",
  create: "New",
  skip: "Skipped",
  unchanged: "Unchanged",
}

export type Filter = "all" | keyof SheetSummary["counts"]

/** What needs a look comes first, where a phone shows it without scrolling. */
export const FILTER_NAMES: Record<Filter, string> = {
  all: "All",
  left: "Left alone",
  steep: "Steep",
  ...ACTION_NAMES,
}

export const FILTERS = Object.keys(FILTER_NAMES) as Filter[]

export function passes(row: SheetRow, filter: Filter): boolean {
  if (filter === "left" || filter === "steep") return Boolean(row[filter])
  return filter === "all" || row.action === filter
}

export function rowsAddress(filter: Filter, page = 1): string {
  return `?show=${filter}${page > 1 ? `&page=${page}` : ""}`
}
