import { fileTypeFromBuffer } from "file-type"
import { invalid } from "../../../refusals"
import { readCsv } from "./csv"
import { MAX_COLUMNS, textsOf, type Grid } from "./grid"
import type { Ledger } from "./ledger"
import { likeliestHeader, tablesIn, type Layout, type Table } from "./tables"
import { textOf } from "./text"
import { readWorkbook } from "./workbook"

export interface SheetFile {
  name: string
  bytes: Uint8Array
}

/** A tab with no `tables` is a cover, a page of notes, or has a header that is not known. */
export interface Tab extends Grid {
  tables: Table[]
}

const WORKBOOKS = ["xlsx", "xlsm", "zip", "cfb"]

/** The tabs that can be seen, of a CSV file or a workbook. What it leaves out is in the ledger. */
export async function readTabs(file: SheetFile, layout: Layout, ledger: Ledger): Promise<Tab[]> {
  const grids = (await gridsOf(file, layout)).filter(({ rows }) => rows.length > 0)
  const tabs = grids.flatMap((grid): Tab | [] => {
    const { tab = "", hidden, isTooWide, rows } = grid
    if (hidden) ledger.leave({ tab }, tab, "The tab is hidden.")
    else if (isTooWide)
      ledger.leave(grid, `The columns after the first ${MAX_COLUMNS}`, "They are too many.")
    return hidden ? [] : { ...grid, tables: tablesIn(rows, layout) }
  })
  if (tabs.some(({ tables }) => tables.length > 0)) return tabs

  // Staff are asked about the columns of the first tab that could have a header.
  const first = tabs.find(({ rows }) => likeliestHeader(rows, layout))
  if (first) first.tables = tablesIn(first.rows, layout, likeliestHeader(first.rows, layout)?.at)
  return tabs
}

/** A row as a person would read it out. */
export function wordsOf(cells: string[]): string {
  return textsOf(cells).join(" · ")
}

async function gridsOf({ name, bytes }: SheetFile, layout: Layout): Promise<Grid[]> {
  const type = /\.(?:[ct]sv|txt)$/i.test(name) ? undefined : (await fileTypeFromBuffer(bytes))?.ext
  if (!type) return [readCsv(textOf(bytes, name), layout)]
  if (WORKBOOKS.includes(type)) return readWorkbook({ bytes, isOld: type === "cfb" }, name)
  invalid(`"${name}" is no CSV or Excel file. Open it in Excel, and save it as a workbook (.xlsx).`)
}
