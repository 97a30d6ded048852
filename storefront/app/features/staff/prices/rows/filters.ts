import type { SheetAction, SheetRow, SheetSummary } from "#contract/price-sheet"
import { listAddress } from "../../list-address"

export const ACTION_NAMES: Record<SheetAction, string> = {
  skip: "Skipped",
  update: "Changed",
  create: "New",
  unchanged: "Unchanged",
}

export type Filter = "all" | keyof SheetSummary["counts"] | "unread" | "headings"

/** What needs a look comes first, where a phone shows it without scrolling. */
export const FILTER_NAMES: Record<Filter, string> = {
  all: "All",
  left: "Left alone",
  steep: "Steep",
  skip: ACTION_NAMES.skip,
  unread: "Not used",
  update: ACTION_NAMES.update,
  create: ACTION_NAMES.create,
  unchanged: ACTION_NAMES.unchanged,
  headings: "Headings",
}

export const FILTERS = Object.keys(FILTER_NAMES) as Filter[]

/** With their places in the sheet. What needs a look leads, and what stays the same trails. */
export function rowsUnder(filter: Filter, rows: SheetRow[]): [number, SheetRow][] {
  return [...rows.entries()]
    .filter(([, row]) => passes(row, filter))
    .sort(([, one], [, other]) => rankOf(one) - rankOf(other))
}

function rankOf({ left, steep, action }: SheetRow): number {
  if (left) return 0
  if (steep) return 1
  return action === "unchanged" ? 3 : 2
}

function passes(row: SheetRow, filter: Filter): boolean {
  if (filter === "left" || filter === "steep") return Boolean(row[filter])
  return filter === "all" || row.action === filter
}

export function rowsAddress(filter: Filter, page = 1): string {
  return listAddress("", { show: filter, page })
}
