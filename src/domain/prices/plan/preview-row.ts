import type { SheetRow } from "#contract/price-sheet"
import { RowProblem } from "../words/amounts"
import type { ParsedRow } from "./parse-row"

/** A row of the preview while it is being worked out. */
export interface PreviewRow {
  at: number
  parsed: ParsedRow
  row: SheetRow
}

export function previewRowOf(parsed: ParsedRow, at: number): PreviewRow {
  const { line, tab, cells } = parsed.entry
  const { price = null, stock = null, cost } = parsed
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
  return { at, parsed, row: cost === parsed.price ? row : { ...row, cost } }
}

export function skip({ row }: PreviewRow, { message, matchable }: RowProblem): void {
  row.action = "skip"
  row.problem = message
  if (matchable) row.matchable = true
}

export function addNote({ row }: PreviewRow, note: string): void {
  row.note = row.note ? `${row.note} ${note}` : note
}

export function isSkipped({ row }: PreviewRow): boolean {
  return row.action === "skip"
}

export function placeOf({ row }: PreviewRow): string {
  return row.tab ? `line ${row.line} of "${row.tab}"` : `line ${row.line}`
}

/** Skips all the rows about one variant if any two of them differ. An empty cell agrees with any. */
export function skipDisagreeing(previewRows: PreviewRow[]): void {
  for (const field of ["price", "stock"] as const) {
    const giving = previewRows.filter(({ parsed }) => parsed[field] !== undefined)
    const [first] = giving
    const rival = giving.find(({ parsed }) => parsed[field] !== first?.parsed[field])
    if (!first || !rival) continue
    for (const previewRow of giving) {
      const other = previewRow.parsed[field] === first.parsed[field] ? rival : first
      skip(previewRow, new RowProblem(`It disagrees with ${placeOf(other)} about the ${field}.`))
    }
  }
}
