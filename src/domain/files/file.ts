import { isUtf8 } from "node:buffer"
import { once } from "node:events"
import path from "node:path"
import { Worker } from "node:worker_threads"
import { legacyHookDecode } from "@exodus/bytes/encoding.js"
import { fileTypeFromBuffer } from "file-type"
import Papa from "papaparse"
import { invalid } from "../../errors"
import {
  MAX_COLUMNS,
  MAX_GRID_ROWS,
  refuseLength,
  textsOf,
  unescapeFormula,
  type Grid,
  type UsageLog,
} from "./grid"
import { HEADER_REACH, likeliestHeader, tablesIn, type Layout, type Table } from "./tables"
import type { WorkbookAnswer, WorkbookTask } from "./workbook-worker"

export interface SheetFile {
  name: string
  bytes: Uint8Array
}

/** A tab with no `tables` is a cover, a page of notes, or has a header that is not known. */
export interface Tab extends Grid {
  tables: Table[]
}

const WORKBOOKS = ["xlsx", "xlsm", "zip", "cfb"]

/** The tabs that can be seen, of a CSV file or a workbook. What it leaves out is in `usage`. */
export async function readTabs(file: SheetFile, layout: Layout, usage: UsageLog): Promise<Tab[]> {
  const grids = (await gridsOf(file, layout)).filter(({ rows }) => rows.length > 0)
  const tabs = grids.flatMap((grid): Tab | [] => {
    const { tab = "", hidden, isTooWide, rows } = grid
    if (hidden) usage.leave({ tab }, tab, "The tab is hidden.")
    else if (isTooWide)
      usage.leave(
        grid,
        `The columns after the first ${layout.maxColumns ?? MAX_COLUMNS}`,
        "They are too many.",
      )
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
  if (WORKBOOKS.includes(type)) return readWorkbook({ bytes, isOld: type === "cfb" }, name, layout)
  invalid(`"${name}" is no CSV or Excel file. Open it in Excel, and save it as a workbook (.xlsx).`)
}

const DELIMITERS = [",", ";", "\t", "|"]
const HEAD_LENGTH = 50_000

/** As many as a spreadsheet has, which saves its empty rows too. */
const MAX_LINES = 2 ** 20

function parse(
  text: string,
  delimiter: string,
  most: number,
  { maxColumns = MAX_COLUMNS }: Layout,
): Grid & { unclosed?: number } {
  const grid: ReturnType<typeof parse> = { rows: [], commas: delimiter === "," }
  let line = 0
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text into lines before it gives the first.
    fastMode: false,
    step({ data, errors }, parser) {
      if (++line > MAX_LINES) refuseLength()
      // A stray quote takes the rows after it into its own cell.
      if (errors.length > 0 && data.some((cell) => cell.includes("\n"))) grid.unclosed ??= line
      const cells = data.slice(0, maxColumns).map((cell) => unescapeFormula(cell.trim()))
      if (data.slice(maxColumns).some(Boolean)) grid.isTooWide = true
      if (cells.some(Boolean)) grid.rows.push({ line, cells })
      if (grid.rows.length > most) parser.abort()
    },
  })
  return grid
}

/** The delimiter is the one that makes a header of some row. Counting them would trip on `45,000`. */
function readCsv(text: string, layout: Layout): Grid {
  const head = text.slice(0, HEAD_LENGTH)
  const scores = DELIMITERS.map(
    (each) => likeliestHeader(parse(head, each, HEADER_REACH, layout).rows, layout)?.score ?? 0,
  )
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ","
  const { unclosed, ...grid } = parse(text, delimiter, MAX_GRID_ROWS, layout)
  if (unclosed) invalid(`Line ${unclosed} has a quotation mark that is never closed.`)
  if (grid.rows.length > MAX_GRID_ROWS) refuseLength()
  return grid
}

/** UTF-8, UTF-16 with its byte-order mark, or what Excel on Windows saves. Lines end in `\n`. */
export function textOf(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252")
  if (text.includes("\0")) {
    invalid(
      `"${name}" can't be read as text. In Excel, save it as "CSV UTF-8" or as a workbook (.xlsx). In Notepad, save it with the encoding UTF-8.`,
    )
  }
  return text.replace(/\r\n?/g, "\n")
}

const MAX_UNPACKED_MB = 50
const MAX_MEMORY_MB = 256
const TIMEOUT_MS = 30_000

/** In a thread with its own memory: one cell in a far corner makes a table of billions. */
async function readWorkbook(
  file: Omit<WorkbookTask, "limits">,
  name: string,
  { maxColumns = MAX_COLUMNS }: Layout,
): Promise<Grid[]> {
  const unpackedBytes = MAX_UNPACKED_MB * 1024 * 1024
  const limits = { unpackedBytes, rows: MAX_GRID_ROWS, columns: maxColumns }
  await using worker = new Worker(path.join(__dirname, "workbook-worker.js"), {
    workerData: { ...file, limits } satisfies WorkbookTask,
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
  })
  const answer = await once(worker, "message", { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    ([message]) => message as WorkbookAnswer,
    ({ code }: { code?: string }) =>
      code === "ERR_WORKER_OUT_OF_MEMORY" || code === "ABORT_ERR"
        ? ("too large" as const)
        : invalid(
            `"${name}" can't be opened as a workbook. Save it again, without a password, as .xlsx or "CSV UTF-8".`,
          ),
  )
  if (answer === "too long") refuseLength()
  if (answer === "too large") {
    invalid(
      `"${name}" unpacks to more than ${MAX_UNPACKED_MB} MB. Copy its rows into a new workbook, or save it as "CSV UTF-8".`,
    )
  }
  return answer
}
