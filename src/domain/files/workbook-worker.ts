// Runs in a thread of its own, and answers with a `WorkbookAnswer`.
import { parentPort, workerData } from "node:worker_threads"
import { Unzip, UnzipInflate } from "fflate"
import { formatValue, read, type Cell, type CellValue, type Sheet } from "hucre"
import type { Grid, GridRow } from "./grid"
import { addXlsStyles } from "./xls-styles"

export interface WorkbookTask {
  bytes: Uint8Array
  /** An .xls file, which is no archive. */
  isOld: boolean
  limits: { unpackedBytes: number; rows: number; columns: number }
}

export type WorkbookAnswer = Grid[] | "too large" | "too long"

/** Small, because deflate can unpack it to a thousand times its size. */
const CHUNK_BYTES = 16_384

/** By unpacking it, since the sizes that an archive declares may be false. */
function unpacksPast(bytes: Uint8Array, most: number): boolean {
  let size = 0
  const archive = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error
      size += chunk.length
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length && size <= most; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length)
  }
  return size > most
}

const NOT_WORKED_OUT = "#FORMULA!"

/** What the cell shows. */
function textOf(value: CellValue, { style, formula, richText }: Partial<Cell> = {}): string {
  if (richText?.some(({ font }) => font?.strikethrough)) {
    const marked = ({ text, font }: (typeof richText)[number]): string =>
      font?.strikethrough && text.trim() ? ` ~${text.trim()}~ ` : text
    return richText.map(marked).join("").trim()
  }
  if (value === null) return formula ? NOT_WORKED_OUT : ""
  if (value instanceof Date) return value.toISOString().slice(0, 10)
  if (typeof value !== "number") return String(value).trim()
  // A spreadsheet shows fifteen digits, and hides a formula's 44999.99999999999.
  const number = Number(value.toPrecision(15))
  const isRounded = !Number.isInteger(number) && style?.numFmt
  return isRounded ? formatValue(number, isRounded).trim() : String(number)
}

function gridOf(sheet: Sheet, columns: number): Grid {
  const grid: Grid = {
    tab: sheet.name,
    hidden: sheet.hidden || sheet.veryHidden,
    hiddenColumns: sheet.columns?.flatMap((column, at) => (column?.hidden ? at : [])),
    notes: sheet.textBoxes?.map(({ anchor, text }) => ({ line: anchor.from.row + 1, text })) ?? [],
    rows: [],
  }
  // `forEach` skips the rows that an .xls file leaves out.
  sheet.rows.forEach((values, at) => {
    const details = (column: number): Cell | undefined => sheet.cells?.get(`${at},${column}`)
    const cells = values.slice(0, columns).map((value, column) => textOf(value, details(column)))
    if (values.slice(columns).some((value) => value !== null)) grid.isTooWide = true
    const struck = cells.flatMap((cell, column) => {
      const { style, richText, comment } = details(column) ?? {}
      if (comment) grid.notes?.push({ line: at + 1, text: comment.text })
      return cell && !richText && style?.font?.strikethrough ? column : []
    })
    const hidden = sheet.rowDefs?.get(at)?.hidden
    if (cells.some(Boolean)) grid.rows.push({ line: at + 1, cells, hidden, struck })
  })
  fillMerged(grid.rows, sheet, columns)
  return grid
}

function fillMerged(rows: GridRow[], { merges = [] }: Sheet, columns: number): void {
  const places = new Map(rows.map(({ line }, place) => [line - 1, place]))
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const start = places.get(startRow) ?? rows.length
    const text = rows[start]?.cells[startCol]
    const isStruck = rows[start]?.struck?.includes(startCol)
    for (let place = start, row; text && (row = rows[place]) && row.line <= endRow + 1; place++) {
      for (let column = startCol; column <= Math.min(endCol, columns - 1); column++) {
        while (row.cells.length < column) row.cells.push("")
        row.cells[column] = text
        if (isStruck) row.struck?.push(column)
      }
    }
  }
}

async function readGrids({ bytes, isOld, limits }: WorkbookTask): Promise<WorkbookAnswer> {
  if (!isOld && unpacksPast(bytes, limits.unpackedBytes)) return "too large"
  const { sheets } = await read(bytes, { readStyles: true })
  if (isOld) addXlsStyles(sheets, bytes)
  const grids = sheets.map((sheet) => gridOf(sheet, limits.columns))
  return grids.flatMap(({ rows }) => rows).length > limits.rows ? "too long" : grids
}

void readGrids(workerData as WorkbookTask).then((answer) => parentPort?.postMessage(answer))
