import { parseRupees } from "#contract/money"
import { MAX_COLUMNS, MAX_HEADER_LENGTH, textsOf, type GridRow } from "./grid"

/** What the reader has to know of one kind of sheet, such as a price list, to find its tables. */
export interface Layout {
  /** Whether these cells are a header that it knows. */
  isHeader(cells: string[]): boolean
  /** The columns at which tables that stand side by side begin, the first apart. */
  seams(header: string[]): number[]
  /** In place of `MAX_COLUMNS`. */
  maxColumns?: number
}

export interface TableRow extends GridRow {
  /** It is all that its line has, and stands in this other table of those side by side. */
  fromSide?: number
}

export interface Table {
  /** Its place among tables that stand side by side, how many they are, and its first column. */
  side: number
  sides: number
  offset: number
  /** The lines between the table before it and its header. */
  titles: TableRow[]
  /** One line, or two where a header such as "Price" has others under it. */
  headerRows: GridRow[]
  header: string[]
  body: TableRow[]
}

/** How far down a header may be whose words are not known. */
export const HEADER_REACH = 30

export function isNumber(cell: string): boolean {
  return cell.length <= 30 && parseRupees(cell) !== null
}

function hasNumber({ cells }: GridRow): boolean {
  return cells.some(isNumber)
}

/** A header that the layout knows, or else the widest row of words. */
export function likeliestHeader(
  rows: GridRow[],
  layout: Layout,
): { at: number; score: number } | undefined {
  const scores = rows.slice(0, HEADER_REACH).map((row) => {
    const width = textsOf(row.cells).filter((cell) => cell.length <= MAX_HEADER_LENGTH).length
    if (layout.isHeader(row.cells)) return (layout.maxColumns ?? MAX_COLUMNS) + width
    return width < 2 || hasNumber(row) ? 0 : width
  })
  const score = Math.max(0, ...scores)
  return score > 0 ? { at: scores.indexOf(score), score } : undefined
}

/** Every table under a header that the layout knows, or under `rows[also]`, in reading order. */
export function tablesIn(rows: TableRow[], layout: Layout, also?: number): Table[] {
  const headed = rows.flatMap((row, at) => (at === also || layout.isHeader(row.cells) ? at : []))
  // "Samsung, Price list" above the real header is a title.
  const starts = headed.filter((at, index) => headed[index + 1] !== at + 1)
  let from = 0
  return starts.flatMap((at, index) => {
    const next = starts[index + 1]
    let end = next ?? rows.length
    if (next) while (end > at + 1 && !isData(rows[end - 1])) end--
    const block = rows.slice(from, end)
    const table = tableOf(block, at - from)
    const seams = layout.seams(table.header)
    const headerAt = at - from
    from = end
    return seams.length === 0 ? table : sideBySide(block, headerAt, seams, layout)
  })
}

function isData(row: GridRow | undefined): boolean {
  return row !== undefined && (hasNumber(row) || textsOf(row.cells).some(isModelAndMore(row)))
}

/** A row such as `A15, call` has no number, and is no title. */
function isModelAndMore({ cells }: GridRow): (cell: string) => boolean {
  return (cell) => /\p{L}\d/u.test(cell) && textsOf(cells).length > 1
}

function tableOf(rows: TableRow[], at: number): Table {
  const [top, below] = rows.slice(at) as [GridRow, GridRow?]
  const headerRows = below && isSubheader(top, below) ? [top, below] : [top]
  return {
    ...{ side: 0, sides: 1, offset: 0, headerRows },
    titles: rows.slice(0, at),
    header: below && headerRows.length > 1 ? joined(top.cells, below.cells) : top.cells,
    body: rows.slice(at + headerRows.length),
  }
}

/** As in `Model, Price,` over `, PTA, Non PTA`: it parts a header that spans several columns. */
function isSubheader(top: GridRow, below: GridRow): boolean {
  const isOwn = (cell: string, at: number): boolean => Boolean(cell) && cell !== top.cells[at]
  const first = top.cells.findIndex(Boolean)
  const parts = below.cells.some(
    (cell, at) =>
      at > 0 &&
      isOwn(cell, at) &&
      isOwn(below.cells[at - 1] ?? "", at - 1) &&
      cell !== below.cells[at - 1] &&
      ["", top.cells[at - 1]].includes(top.cells[at] ?? ""),
  )
  return parts && !hasNumber(below) && !isOwn(below.cells[first] ?? "", first)
}

function joined(top: string[], below: string[]): string[] {
  let above = ""
  return Array.from({ length: Math.max(top.length, below.length) }, (_, at) => {
    above = top[at] || (below[at] ? above : "")
    return textsOf([above, below[at] ?? ""]).join(" ")
  })
}

function sideBySide(rows: TableRow[], headerAt: number, seams: number[], layout: Layout): Table[] {
  const offsets = [0, ...seams]
  return offsets.flatMap((offset, side) => {
    const own = rows.flatMap((row): TableRow | [] => {
      const cells = row.cells.slice(offset, offsets[side + 1])
      const struck = row.struck?.map((column) => column - offset)
      if (cells.some(Boolean)) return { ...row, cells, struck }
      const texts = textsOf(row.cells)
      const column = row.cells.findIndex(Boolean)
      const fromSide = offsets.findLastIndex((each) => each <= column)
      return texts.length === 1 ? { line: row.line, cells: texts, fromSide } : []
    })
    const at = own.findIndex(({ line }) => line === rows[headerAt]?.line)
    const tables = tablesIn(own, { ...layout, seams: () => [] }, at)
    return tables.map((table) => ({ ...table, side, sides: offsets.length, offset }))
  })
}
