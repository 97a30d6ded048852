import { fileTypeFromBuffer } from "file-type"
import { MAX_SHEET_ROWS } from "#contract/price-sheet"
import { invalid } from "../../../refusals"
import type { Brands } from "../words/brands"
import type { Answers } from "./columns"
import { readCsv } from "./csv"
import { refuseLength } from "./entry"
import { findHeader, MAX_COLUMNS, type Grid } from "./grid"
import { readPasted } from "./pasted"
import { readTable, type Table } from "./table"
import { textOf } from "./text"
import { readWorkbook } from "./workbook"

export interface SheetFile {
  name: string
  bytes: Uint8Array
}

export interface Reading extends Table {
  kind: "file" | "pasted"
}

export async function readFile(
  file: SheetFile,
  answers: Answers,
  brands: Brands,
): Promise<Reading> {
  const reading: Reading = /\.txt$/i.test(file.name)
    ? {
        kind: "pasted",
        headers: [],
        columns: {},
        entries: await readPasted(textOf(file.bytes, file.name), brands),
      }
    : { kind: "file", ...(await readGrids(await gridsOf(file), answers, brands)) }
  if (reading.entries.length > MAX_SHEET_ROWS) refuseLength()
  return reading
}

async function gridsOf({ name, bytes }: SheetFile): Promise<Grid[]> {
  const type = /\.[ct]sv$/i.test(name) ? undefined : (await fileTypeFromBuffer(bytes))?.ext
  if (type === "xlsx" || type === "xlsm" || type === "zip") return readWorkbook(bytes, name)
  if (type) {
    invalid(
      `"${name}" is no CSV or XLSX file. Open it in Excel, and save it as a workbook (.xlsx).`,
    )
  }
  return [readCsv(textOf(bytes, name))]
}

/** Reads every tab that has a header. A cover or a page of notes has none. */
async function readGrids(grids: Grid[], answers: Answers, brands: Brands): Promise<Table> {
  const headed = grids.flatMap((grid) => {
    const header = findHeader(grid.rows)
    return header ? { grid, ...header } : []
  })
  const recognised = headed.filter(({ score }) => score > MAX_COLUMNS)
  const tabs = recognised.length > 0 ? recognised : headed.slice(0, 1)
  const tables: Table[] = []
  for (const { grid, at } of tabs) tables.push(await readTable(grid, at, answers, brands))

  const [first] = tables
  if (!first) invalid(`The sheet has no header. Add a first row such as "Brand, Model, Price".`)
  const entries = tables.flatMap((table) => table.entries)
  if (tables.length === 1) for (const entry of entries) delete entry.tab
  return { ...first, entries }
}
