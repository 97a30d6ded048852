import { parseRupees } from "#contract/money"
import { MAX_SHEET_ROWS } from "#contract/price-sheet"
import { fieldOf } from "./headers"

/** A row that has something in it, under the number that a spreadsheet shows beside it. */
export interface GridRow {
  line: number
  cells: string[]
}

export interface Grid {
  tab?: string
  rows: GridRow[]
  /** Commas part its cells, so one that isn't quoted may have cut a cell in two. */
  commas?: boolean
}

/** How far down the header may be. */
export const HEADER_REACH = 30
export const MAX_COLUMNS = 100
export const MAX_HEADER_LENGTH = 100

/** Reading stops here: titles and headings are allowed for, and the exact limit is checked later. */
export const MAX_GRID_ROWS = MAX_SHEET_ROWS + 1000

/** How much a row looks like a header: by the fields that it names, then by its width. */
function headerScore({ cells }: GridRow): number {
  const filled = cells.filter((cell) => cell && cell.length <= MAX_HEADER_LENGTH)
  const fields = new Set(filled.flatMap((cell) => fieldOf(cell)?.field ?? []))
  if (filled.length < 2) return 0
  if (fields.size >= 2) return fields.size * MAX_COLUMNS + filled.length
  return filled.some((cell) => parseRupees(cell) !== null) ? 0 : filled.length
}

export function findHeader(rows: GridRow[]): { at: number; score: number } | undefined {
  const scores = rows.slice(0, HEADER_REACH).map(headerScore)
  const score = Math.max(0, ...scores)
  return score > 0 ? { at: scores.indexOf(score), score } : undefined
}
