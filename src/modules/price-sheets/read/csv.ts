import Papa from "papaparse"
import { invalid } from "../../../refusals"
import { unescapeFormula } from "../formulas"
import { MAX_COLUMNS, MAX_GRID_ROWS, refuseLength, type Grid } from "./grid"
import { HEADER_REACH, likeliestHeader, type Layout } from "./tables"

const DELIMITERS = [",", ";", "\t", "|"]
const HEAD_LENGTH = 50_000

/** As many as a spreadsheet has, which saves its empty rows too. */
const MAX_LINES = 2 ** 20

function parse(text: string, delimiter: string, most: number): Grid & { unclosed?: number } {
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
      const cells = data.slice(0, MAX_COLUMNS).map((cell) => unescapeFormula(cell.trim()))
      if (data.slice(MAX_COLUMNS).some(Boolean)) grid.isTooWide = true
      if (cells.some(Boolean)) grid.rows.push({ line, cells })
      if (grid.rows.length > most) parser.abort()
    },
  })
  return grid
}

/** The delimiter is the one that makes a header of some row. Counting them would trip on `45,000`. */
export function readCsv(text: string, layout: Layout): Grid {
  const head = text.slice(0, HEAD_LENGTH)
  const scores = DELIMITERS.map(
    (each) => likeliestHeader(parse(head, each, HEADER_REACH).rows, layout)?.score ?? 0,
  )
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ","
  const { unclosed, ...grid } = parse(text, delimiter, MAX_GRID_ROWS)
  if (unclosed) invalid(`Line ${unclosed} has a quotation mark that is never closed.`)
  if (grid.rows.length > MAX_GRID_ROWS) refuseLength()
  return grid
}
