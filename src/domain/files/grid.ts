import { MAX_SHEET_ROWS, type Place, type Unread, type UsedLine } from "#contract/price-sheet"
import { oneLine } from "#contract/text"
import { invalid } from "../../errors"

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

export function shortened(text: string): string {
  const start = oneLine(text.slice(0, MAX_CELL_LENGTH))
  return text.length > MAX_CELL_LENGTH ? `${start}…` : start
}

/** Accounts for everything in a file that doesn't become a row: it was used, or it was not. */
export class UsageLog {
  readonly unread: Unread[] = []
  readonly headings: UsedLine[] = []

  leave({ tab, line, column }: Place, text: string, reason?: string): void {
    this.unread.push({ tab, line, column, text: shortened(text), reason })
  }

  use({ tab, line, column }: Place, text: string, meaning: string): void {
    this.headings.push({ tab, line, column, text: shortened(text), meaning })
  }
}

/** A cell that a spreadsheet would work out. A CSV keeps it text with one more `'` before it. */
export const FORMULA = /^'*[=+\-@\t\r]/

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}
