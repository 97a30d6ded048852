import { parseRupees } from "#contract/money"
import { oneLine } from "#contract/text"
import { inTurns } from "../in-turns"
import type { Brands } from "../words/brands"
import { chooseColumns, nameColumns, type Answers, type Columns } from "./columns"
import { MAX_CELL_LENGTH, ownId, type Entry } from "./entry"
import type { Grid, GridRow } from "./grid"
import { FIELDS, OPTION_PREFIX, specOf } from "./headers"
import { Headings } from "./heading"

/** Less is a serial number or a count. */
const LEAST_LIKELY_PRICE = 100
const SAMPLE_ROWS = 50

export interface Table {
  headers: string[]
  columns: Columns
  entries: Entry[]
}

/** The rows under the header, which is `grid.rows[at]`. */
export async function readTable(
  grid: Grid,
  at: number,
  answers: Answers,
  brands: Brands,
): Promise<Table> {
  const header = grid.rows[at]?.cells ?? []
  const body = grid.rows.slice(at + 1)
  const headers = nameColumns(header)
  const amounts = headers.filter((_, column) => holdsPrices(body, column))
  const columns = chooseColumns(headers, amounts, answers)
  const places = FIELDS.map((field) => [field, headers.indexOf(columns[field] ?? "")] as const)
  const options = headers.flatMap((name, column) =>
    name.startsWith(OPTION_PREFIX) ? [[name.slice(OPTION_PREFIX.length), column] as const] : [],
  )
  const specs = headers.flatMap((name, column) => (specOf(name) ? [[name, column] as const] : []))
  const priceAt = headers.indexOf(columns.price ?? "")
  const headings = new Headings(brands)
  headings.read(grid.tab ?? "")

  const entries = await inTurns(body, ({ line, cells: row }): Entry | Entry[] => {
    const filled = row.filter(Boolean)
    const isAlone = filled.length === 1
    if (isAlone && headings.read(filled.join("").slice(0, MAX_CELL_LENGTH))) return []
    const isHeaderAgain = filled.length > 1 && row.every((cell, i) => cell === (header[i] ?? ""))
    if (isHeaderAgain || /^(?:grand |sub ?)?totals?:?$/i.test(filled[0] ?? "")) return []
    const cells = cellsAt(row, places)
    if (Object.keys(cells).length === 0) return []
    return {
      line,
      tab: grid.tab,
      cells,
      options: cellsAt(row, options),
      ...(specs.length > 0 && { specs: cellsAt(row, specs) }),
      heading: headings.current,
      maybeChatter: isAlone,
      problem: grid.commas && !ownId({ cells }) ? cutByComma(row, header, priceAt) : undefined,
    }
  })
  return { headers, columns, entries }
}

function cellsAt(row: string[], places: (readonly [string, number])[]): Record<string, string> {
  const cells = places.flatMap(([name, column]) => {
    const cell = row[column] && oneLine(row[column].slice(0, MAX_CELL_LENGTH))
    return cell ? [[name, cell] as const] : []
  })
  return Object.fromEntries(cells)
}

function holdsPrices(body: GridRow[], column: number): boolean {
  const cells = body.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[column] ?? "")
  return cells.some((cell) => (parseRupees(cell.slice(0, 30)) ?? 0) >= LEAST_LIKELY_PRICE)
}

/** Without this, `45,999` typed into a CSV is a price of 45 and a stock of 999. */
function cutByComma(row: string[], header: string[], priceAt: number): string | undefined {
  const [price = "", next = ""] = row.slice(priceAt).map((cell) => cell.slice(0, 30))
  const looksCut = /^\D*\d{1,3}$/.test(price) && /^\d{2,3}(?!\d)/.test(next)
  const isLonger = row.length > header.length
  const isCut = looksCut && (isLonger || (/^\D*\d{1,2}$/.test(price) && /^\d{3}/.test(next)))
  return isCut || row.slice(header.length).some(Boolean)
    ? "A comma has cut one of this row's cells in two. Put that cell in quotation marks."
    : undefined
}
