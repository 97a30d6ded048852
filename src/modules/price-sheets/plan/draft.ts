import type { SheetRow } from "#contract/price-sheet"
import { Problem } from "../words/amounts"
import type { Wish } from "./wish"

/** A row of the preview while it is being worked out. */
export interface Draft {
  at: number
  wish: Wish
  row: SheetRow
}

export function draftOf(wish: Wish, at: number): Draft {
  const { line, tab, cells } = wish.entry
  const { price = null, stock = null, cost } = wish
  const title = cells.model ?? cells.sku ?? cells.id ?? cells.brand ?? ""
  const choice = [cells.ram, cells.storage, cells.configuration, cells.color].filter(Boolean)
  const row: SheetRow = {
    line,
    tab,
    action: "unchanged",
    title,
    choice: choice.join(" "),
    price,
    stock,
  }
  return { at, wish, row: cost === wish.price ? row : { ...row, cost } }
}

export function skip({ row }: Draft, { message, matchable }: Problem): void {
  row.action = "skip"
  row.problem = message
  if (matchable) row.matchable = true
}

export function addNote({ row }: Draft, note: string): void {
  row.note = row.note ? `${row.note} ${note}` : note
}

export function isSkipped({ row }: Draft): boolean {
  return row.action === "skip"
}

export function placeOf({ row }: Draft): string {
  return row.tab ? `line ${row.line} of "${row.tab}"` : `line ${row.line}`
}

/** Skips all the rows about one variant if any two of them differ. An empty cell agrees with any. */
export function skipDisagreeing(drafts: Draft[]): void {
  for (const field of ["price", "stock"] as const) {
    const giving = drafts.filter(({ wish }) => wish[field] !== undefined)
    const [first] = giving
    const rival = giving.find(({ wish }) => wish[field] !== first?.wish[field])
    if (!first || !rival) continue
    for (const draft of giving) {
      const other = draft.wish[field] === first.wish[field] ? rival : first
      skip(draft, new Problem(`It disagrees with ${placeOf(other)} about the ${field}.`))
    }
  }
}
