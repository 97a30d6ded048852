import { MAX_SHEET_ROWS } from "#contract/price-sheet"
import { invalid } from "../../../refusals"

/** A row that has something in it, under the number that a spreadsheet shows beside it. */
export interface GridRow {
  line: number
  /** A merged cell's text is in each cell that it covers. Struck-out words are `~marked so~`. */
  cells: string[]
  hidden?: boolean
  /** The columns whose whole cell is struck out. */
  struck?: number[]
}

/** A CSV file, or one tab of a workbook. */
export interface Grid {
  tab?: string
  rows: GridRow[]
  hidden?: boolean
  hiddenColumns?: number[]
  /** Text boxes and the cells' comments, which are in no row. */
  notes?: { line: number; text: string }[]
  /** It has cells past `MAX_COLUMNS`, which were left out. */
  isTooWide?: boolean
  /** Commas part its cells, so one that isn't quoted may have cut a cell in two. */
  commas?: boolean
}

export const MAX_COLUMNS = 100
export const MAX_HEADER_LENGTH = 100
export const MAX_CELL_LENGTH = 300

/** Reading stops here: titles and headings are allowed for, and the exact limit is checked later. */
export const MAX_GRID_ROWS = MAX_SHEET_ROWS + 1000

export function refuseLength(): never {
  const most = MAX_SHEET_ROWS.toLocaleString("en-US")
  invalid(`A sheet can have at most ${most} rows. Split this one into smaller files.`)
}

/** Each text once, so that a merged cell counts as one. */
export function textsOf(cells: string[]): string[] {
  return [...new Set(cells.filter(Boolean))]
}
