import { MedusaError } from "@medusajs/framework/utils"
import { MAX_SHEET_ROWS } from "#contract/price-sheet"
import { oneLine } from "#contract/text"
import { invalid } from "../../../errors"
import { readTabs, textOf, wordsOf, type SheetFile, type Tab } from "../../files/file"
import { refuseLength, textsOf } from "../../files/grid"
import { isNumber, type Layout } from "../../files/tables"
import { hasLowerValue } from "../words/facts"
import { warns } from "../words/vocabulary"
import {
  AmbiguousColumnError,
  findColumn,
  priceLayout,
  type ColumnChoices,
  type Columns,
} from "./columns"
import { addDoubt, addDoubts, Headings } from "./headings"
import { closingDoubt, doubtAbout, statementOf, type ReadContext } from "./lines"
import { readPasted } from "./pasted"
import type { Doubt, RawRow } from "./raw-row"
import { columnsOf, headersOf } from "./roles"
import { TableReader } from "./table"

export interface PriceList {
  kind: "file" | "pasted"
  /** Of the first table. */
  columns: Columns
  entries: RawRow[]
}

const NOTE_REACH = 100

/** The rows of a price list. All else that the file has is in `context.usage` afterwards. */
export async function readList(
  file: SheetFile,
  answers: ColumnChoices,
  context: ReadContext,
): Promise<PriceList> {
  const layout = priceLayout(context.vocabulary)
  const text = /\.txt$/i.test(file.name) ? textOf(file.bytes, file.name) : undefined
  // Cells that were copied from a spreadsheet, or saved as its "Unicode text", are a table.
  const isTable = text?.split("\n", NOTE_REACH).some((line) => layout.isHeader(line.split("\t")))
  const tabs = text === undefined || isTable ? await readTabs(file, layout, context.usage) : []
  const lines = tabs[0] || text === undefined ? withoutHeader(tabs, layout) : text
  const list =
    lines === undefined
      ? await readTables(tabs, answers, context)
      : { columns: {}, entries: await readPasted(lines, context) }
  if (list.entries.length > MAX_SHEET_ROWS) refuseLength()

  const name = { text: file.name.replace(/\.\w+$/, "") }
  const statement = statementOf(context, name.text)
  const isRepeated = ({ headings = [], remarks = [] }: RawRow): boolean =>
    [...headings, ...remarks].some(hasLowerValue)
  if ((warns(statement) || statement.categories[0]) && !list.entries.some(isRepeated)) {
    addDoubt(list.entries, doubtAbout(name, [], "most"))
  }
  return { ...list, kind: (text ?? lines) === undefined ? "file" : "pasted" }
}

/** The lines of a CSV file whose prices begin before any header. It is read as a pasted list. */
function withoutHeader([tab]: Tab[], layout: Layout): string | undefined {
  const first = tab?.rows.find(({ cells }) => cells.some(isNumber))
  if (
    !first ||
    !tab ||
    tab.tab !== undefined ||
    tab.rows.some(({ cells }) => layout.isHeader(cells))
  )
    return undefined
  if ((tab.tables[0]?.headerRows[0]?.line ?? Infinity) < first.line) return undefined
  const lines = Array<string>(tab.rows.at(-1)?.line ?? 0).fill("")
  for (const { line, cells } of tab.rows) lines[line - 1] = oneLine(cells.join(" "))
  return lines.join("\n")
}

async function readTables(
  tabs: Tab[],
  answers: ColumnChoices,
  context: ReadContext,
): Promise<Omit<PriceList, "kind">> {
  const headers = tabs.flatMap(({ tables }) => tables.flatMap(headersOf))
  if (headers.length === 0) {
    invalid(`The sheet has no header. Add a first row such as "Brand, Model, Price".`)
  }
  for (const wanted of Object.values(answers.given)) {
    if (!wanted || wanted === "?" || findColumn(headers, wanted)) continue
    invalid(`The sheet has no column "${wanted}". It has ${textsOf(headers).join(", ")}.`)
  }

  const read: Omit<PriceList, "kind">[] = []
  const refusals: unknown[] = []
  const notes: Doubt[] = []
  for (const tab of tabs) {
    if (tab.tables.length === 0) notes.push(...readNotes(tab, context))
    else read.push(...(await readTab(tab, answers, context, refusals)))
  }
  const [first] = read
  if (!first) throw refusals[0]
  const entries = read.flatMap((table) => table.entries)
  addDoubts(entries, notes)
  if (entries.every(({ tab }) => tab === entries[0]?.tab))
    for (const entry of entries) delete entry.tab
  return { columns: first.columns, entries }
}

/** A table without models or prices is left out, and its refusal is added to `refusals`. */
async function readTab(
  tab: Tab,
  answers: ColumnChoices,
  context: ReadContext,
  refusals: unknown[],
): Promise<Omit<PriceList, "kind">[]> {
  const left = new Headings(context)
  if (tab.tab) left.readTab(tab.tab)
  const sides = [left]
  const read: Omit<PriceList, "kind">[] = []
  for (const table of tab.tables) {
    while (sides.length < table.sides) sides.push(left.fork())
    try {
      const { chosen, columns } = await columnsOf(table, tab, answers, context)
      const entries = await new TableReader(
        table,
        tab,
        columns,
        sides[table.side] ?? left,
        context,
      ).read()
      read.push({ columns: chosen, entries })
    } catch (error) {
      if (error instanceof AmbiguousColumnError || !MedusaError.isMedusaError(error)) throw error
      refusals.push(error)
      for (const { line, cells } of table.titles)
        left.read({ tab: tab.tab, line, text: wordsOf(cells) })
      for (const { line, cells } of [...table.headerRows, ...table.body]) {
        context.usage.leave(
          { tab: tab.tab, line },
          wordsOf(cells),
          "Its table has no models or no prices.",
        )
      }
    }
  }

  const entries = read.flatMap((table) => table.entries)
  const byLine = Map.groupBy(entries, ({ line }) => line)
  const closing = sides.flatMap((headings) => headings.close())
  for (const note of tab.notes ?? []) {
    const line = { ...note, tab: tab.tab }
    const doubt = closingDoubt(line, statementOf(context, note.text))
    const own = byLine.get(note.line)
    context.usage.leave(line, note.text, "It is a comment or a text box.")
    if (doubt && own && !doubt.ifFar) addDoubt(own, doubt)
    if (doubt) closing.push(own ? { ...doubt, ifFar: "most" } : doubt)
  }
  addDoubts(entries, closing)
  return read
}

/** A cover or a page of terms may say that the whole workbook is non-PTA. */
function readNotes({ tab = "", rows }: Tab, context: ReadContext): Doubt[] {
  const lines = rows.map(({ line, cells }) => ({ tab, line, text: wordsOf(cells) }))
  context.usage.leave({ tab }, tab, `The tab has no header such as "Model, Price".`)
  for (const line of lines) context.usage.leave(line, line.text)
  return lines.slice(0, NOTE_REACH).flatMap((line) => {
    const statement = statementOf(context, line.text)
    return (warns(statement) && !statement.hasModel && closingDoubt(line, statement)) || []
  })
}
