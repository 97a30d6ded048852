// No library gives what is hidden or struck out in an .xls file. The records are those of [MS-XLS].
import { find, read } from "cfb"
import type { CellStyle, Sheet } from "hucre"

const RECORDS = {
  end: 0x0a,
  font: 0x31,
  columns: 0x7d,
  tab: 0x85,
  numbers: 0xbd,
  style: 0xe0,
  row: 0x208,
  format: 0x41e,
}

/** Formula, shared text, number, text, error and short number. Each starts: row, column, style. */
const CELL_RECORDS = [0x06, 0xfd, 0x203, 0x204, 0x205, 0x27e]

/** The built-in number formats that show no decimals. */
const WHOLE_FORMATS = [1, 3, 5, 6, 37, 38, 41, 42]

const LAST_COLUMN = 255

function* recordsFrom(stream: Buffer, start: number): Generator<[id: number, body: Buffer]> {
  for (let at = start; stream.readUInt16LE(at) !== RECORDS.end;) {
    const end = at + 4 + stream.readUInt16LE(at + 2)
    yield [stream.readUInt16LE(at), stream.subarray(at + 4, end)]
    at = end
  }
}

/** Gives the sheets what the library gives those of an .xlsx file. */
export function addXlsStyles(sheets: Sheet[], bytes: Uint8Array): void {
  const stream = Buffer.from(find(read(bytes, { type: "array" }), "Workbook")?.content ?? [])
  const struckFonts: boolean[] = []
  const formats = new Map(WHOLE_FORMATS.map((id) => [id, "0"]))
  const styles: CellStyle[] = []
  const tabs: Buffer[] = []
  for (const [id, body] of recordsFrom(stream, 0)) {
    if (id === RECORDS.font) {
      // No font has the number 4.
      if (struckFonts.length === 4) struckFonts.push(false)
      struckFonts.push(Boolean(body.readUInt16LE(2) & 0x08))
    } else if (id === RECORDS.format) {
      const encoding = body.readUInt8(4) & 1 ? "utf16le" : "latin1"
      formats.set(body.readUInt16LE(0), body.toString(encoding, 5))
    } else if (id === RECORDS.style) {
      const font = { strikethrough: struckFonts[body.readUInt16LE(0)] }
      styles.push({ font, numFmt: formats.get(body.readUInt16LE(2)) })
    } else if (id === RECORDS.tab) {
      tabs.push(body)
    }
  }
  for (const [at, tab] of tabs.entries()) {
    const own = stylesOf(recordsFrom(stream, tab.readUInt32LE(0)), styles)
    Object.assign(sheets[at] ?? {}, own, { hidden: Boolean(tab.readUInt8(4) & 0x03) })
  }
}

function stylesOf(records: Iterable<[number, Buffer]>, styles: CellStyle[]): Partial<Sheet> {
  const sheet: Required<Pick<Sheet, "cells" | "rowDefs" | "columns">> = {
    cells: new Map(),
    rowDefs: new Map(),
    columns: [],
  }
  for (const [id, body] of records) {
    const word = (at: number): number => body.readUInt16LE(at)
    const style = (column: number, at: number): unknown =>
      sheet.cells.set(`${word(0)},${column}`, {
        value: null,
        type: "empty",
        style: styles[word(at)],
      })

    if (CELL_RECORDS.includes(id)) style(word(2), 4)
    if (id === RECORDS.numbers) {
      for (let at = 4; at + 6 < body.length; at += 6) style(word(2) + (at - 4) / 6, at)
    }
    if (id === RECORDS.row && word(12) & 0x20) sheet.rowDefs.set(word(0), { hidden: true })
    if (id === RECORDS.columns && word(8) & 0x01) {
      const last = Math.min(word(2), LAST_COLUMN)
      for (let column = word(0); column <= last; column++) sheet.columns[column] = { hidden: true }
    }
  }
  return sheet
}
