import { oneLine } from "#contract/text"
import { wordsOf, type Tab } from "../../files/file"
import { MAX_CELL_LENGTH } from "../../files/grid"
import { isNumber, type Table, type TableRow } from "../../files/tables"
import { flatMapInSlices } from "../slices"
import { isBlank } from "../words/amounts"
import { sizeIn } from "../words/configuration"
import { takeFacts, type Facts } from "../words/facts"
import { STRUCK_OUT, withoutNoise } from "../words/harmless"
import { warns } from "../words/vocabulary"
import { withoutPlace } from "./columns"
import { FIELDS, isLong, OPTION_PREFIX, shopOfExport, type Field } from "./headers"
import type { Headings } from "./headings"
import { statementOf, type Line, type ReadContext } from "./lines"
import { splitPrices } from "./pasted-line"
import type { RawRow } from "./raw-row"
import { headerSays, headingsOf, isMoreThanBrand, remarksIn } from "./remarks"
import type { Column, Role } from "./roles"
import { Groups, SIZES, TableShape } from "./table-rows"

/** If one of these cells is struck out, so is its row. */
const NAMING: Role[] = ["model", "color", "pta", "condition", "id", "sku", ...SIZES]
const UNMAPPED: Role[] = ["remarks", "notes", "other", "other_price"]

const STRUCK = "It is struck out."

/** Reads the rows under one header. */
export class TableReader {
  readonly #shape: TableShape
  readonly #groups: Groups
  /** Of the columns that have no field: the cells that said nothing, and those where any did. */
  readonly #idle = new Map<Column, Line[]>()
  readonly #speaking = new Set<Column>()

  constructor(
    private readonly table: Table,
    private readonly tab: Tab,
    columns: Column[],
    private readonly headings: Headings,
    private readonly context: ReadContext,
  ) {
    this.#shape = new TableShape(columns, context)
    this.#groups = new Groups(this.#shape, headings, context)
  }

  async read(): Promise<RawRow[]> {
    const { titles, headerRows, body } = this.table
    const { usage } = this.context
    for (const row of titles) this.#readHeading(row, row.fromSide === 0)
    for (const row of headerRows) usage.use(this.#lineOf(row), wordsOf(row.cells), "The header")
    for (const model of this.#shape.with("model")) {
      const header = this.#headerOf(model)
      if (headerSays(header, model, this.context).length > 0) this.headings.read(header)
    }
    this.headings.endTitles()

    const entries = await flatMapInSlices([...body.entries()], ([at, row]) =>
      this.#readRow(row, body[at + 1]),
    )
    for (const [column, cells] of this.#idle) {
      const sample = wordsOf(cells.slice(0, 3).map(({ text }) => text))
      const whole = {
        tab: this.tab.tab,
        column: column.header,
        text: `${column.header}: ${sample}`,
      }
      for (const each of this.#speaking.has(column) ? cells : [whole]) usage.leave(each, each.text)
    }
    const shop = shopOfExport(this.#shape.columns.map(({ header }) => header))
    const problem = `This is an export from ${shop}, which can't be read as a price list. Use Move In, or the mode catalog.`
    return shop ? entries.map(({ line, tab, cells }) => ({ line, tab, cells, problem })) : entries
  }

  #readRow(row: TableRow, next: TableRow | undefined): RawRow[] {
    const { usage } = this.context
    const line = this.#lineOf(row)
    const kind = this.#shape.kindOf(row, next)
    if (kind === "heading") {
      this.#readHeading(row, false)
      return []
    }
    if (kind === "footer") {
      if (warns(statementOf(this.context, line.text))) this.headings.mention(line)
      usage.leave(line, line.text, "It is no product.")
      return []
    }

    // A row that is not used may still be the first of a group, so it is read all the same.
    const entries = this.#entriesOf(row)
    if (kind === "unknown") this.headings.hint(line)
    const isStruck = this.#shape.with(...NAMING).some(({ at }) => row.struck?.includes(at))
    if (kind === "group") usage.use(line, line.text, "The model of the rows below")
    else if (row.hidden) usage.leave(line, line.text, "The row is hidden.")
    else if (isStruck || (!entries[0] && row.struck?.length)) usage.leave(line, line.text, STRUCK)
    else if (!entries[0]) usage.leave(line, line.text, "It has no price.")
    else return entries
    return []
  }

  /** A heading that is struck out, or is in the table beside this one, may govern or may not. */
  #readHeading(row: TableRow, isOverAllSides: boolean): void {
    const line = this.#lineOf(row)
    if (row.struck?.length) this.context.usage.leave(line, line.text, STRUCK)
    if (row.struck?.length || (row.fromSide !== undefined && !isOverAllSides))
      this.headings.mention(line)
    else this.#groups.endAt(this.headings.read(line))
  }

  /** One for each of the row's prices. */
  #entriesOf(row: TableRow): RawRow[] {
    const shape = this.#shape
    const texts = shape.columns.map((column) => this.#unstruck(row, column))
    if (shape.isExported(row)) {
      const entry = this.#entryOf(row, texts)
      for (const column of shape.columns) this.#noteIdle(column, this.#cellOf(row, column, texts))
      const blank = FIELDS.filter((field) => shape.at(field) >= 0 && !entry.cells[field])
      return [{ ...entry, blank }]
    }

    // A row that the owner adds to an export takes nothing from the row above it.
    const remarks = shape.at("exported") < 0 ? this.#groups.fill(texts, row, this.#lineOf(row)) : []
    const known = {
      ...this.headings.facts,
      ...takeFacts(texts.join(" ").slice(0, MAX_CELL_LENGTH)).facts,
    }
    for (const column of shape.columns.filter(({ at }) => texts[at])) {
      const cell = this.#cellOf(row, column, texts)
      const statement = remarksIn(cell, column, known, this.context)
      remarks.push(...statement)
      if (statement.length > 0) this.#speaking.add(column)
      else this.#noteIdle(column, cell)
    }

    const entry = { ...this.#entryOf(row, texts), remarks }
    const { brand } = entry.cells
    if (brand && isMoreThanBrand(brand, statementOf(this.context, brand), this.context))
      delete entry.cells.brand
    if (this.tab.commas && this.table.sides === 1) {
      entry.problem = cutByComma(row.cells, this.table.header, shape.at("price"))
    }
    const entries = shape.prices
      .filter(({ at }) => !row.struck?.includes(at) && !(shape.prices[1] && isBlank(texts[at])))
      .map((column) => this.#withPrice(entry, this.#cellOf(row, column, texts), column, known))
    return (shape.prices[0] ? entries : [entry]).map((each) => this.headings.govern(each))
  }

  /** A struck-out cell counts as empty, such as an old price beside the new one. */
  #unstruck(row: TableRow, column: Column): string {
    const cell = this.#cellOf(row, column, row.cells)
    const isOnlyPrice = column.role === "price" && !this.#shape.prices[1]
    if (!row.struck?.includes(column.at) || NAMING.includes(column.role)) return cell.text
    if (!isOnlyPrice) this.context.usage.leave(cell, cell.text, STRUCK)
    return ""
  }

  #entryOf(row: TableRow, texts: string[]): RawRow {
    const entry: RawRow = { line: row.line, tab: this.tab.tab, cells: {}, options: {} }
    if (this.#shape.at("spec") >= 0) entry.specs = {}
    for (const { at, role, header } of this.#shape.columns) {
      const text = texts[at] ?? ""
      const cell = isLong(role) ? text : oneLine(text.slice(0, MAX_CELL_LENGTH))
      if (!cell || UNMAPPED.includes(role)) continue
      if (role === "spec") entry.specs = { ...entry.specs, [header]: cell }
      else if (role === "option")
        entry.options = { ...entry.options, [header.slice(OPTION_PREFIX.length)]: cell }
      else entry.cells[role as Field] = cell
    }
    return entry
  }

  /** With what the price's header says, and the words that its cell has beside the amount. */
  #withPrice(entry: RawRow, cell: Line, column: Column, known: Facts): RawRow {
    const header = this.#headerOf(column)
    const price = oneLine(cell.text.slice(0, MAX_CELL_LENGTH)) || undefined
    const cells = { ...entry.cells, price }
    const remarks = [...(entry.remarks ?? []), ...headerSays(header, column, this.context)]
    if (sizeIn(header.text)) cells.configuration = sizeIn(header.text)
    if (!price || isNumber(price) || /^[\p{Dash}+]/u.test(price))
      return { ...entry, cells, remarks }

    const { offers, asides } = splitPrices(withoutNoise(price))
    const [offer, another] = offers
    const words = { ...cell, text: `${offer?.name} ${offer?.remark}`.trim() }
    if (offer && !another && !offer.problem && !/\d/.test(words.text)) {
      const statement = headingsOf(words, statementOf(this.context, words.text, known))
      const spare = [...(price.match(STRUCK_OUT) ?? []), ...asides, statement[0] ? "" : words.text]
      for (const text of spare.filter(Boolean))
        this.context.usage.leave(cell, text, "Beside the price.")
      remarks.push(...statement)
      cells.price = offer.price
    }
    return { ...entry, cells, remarks }
  }

  #noteIdle(column: Column, cell: Line): void {
    if (!cell.text || !UNMAPPED.includes(column.role)) return
    const cells = this.#idle.get(column) ?? []
    this.#idle.set(column, cells)
    cells.push(cell)
  }

  #cellOf({ line }: TableRow, { at, header }: Column, texts: string[]): Line {
    return { tab: this.tab.tab, line, column: header, text: texts[at] ?? "" }
  }

  #headerOf({ header }: Column): Line {
    const line = this.table.headerRows[0]?.line
    return { tab: this.tab.tab, line, column: header, text: withoutPlace(header) }
  }

  #lineOf({ line, cells }: TableRow): Line {
    return { tab: this.tab.tab, line, text: wordsOf(cells) }
  }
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
