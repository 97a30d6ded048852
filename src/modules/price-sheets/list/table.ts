import { oneLine } from "#contract/text"
import { inTurns } from "../in-turns"
import { wordsOf, type Tab } from "../read/file"
import { MAX_CELL_LENGTH, textsOf } from "../read/grid"
import { isNumber, type Table, type TableRow } from "../read/tables"
import { isBlank } from "../words/amounts"
import { cutsIn } from "../words/configuration"
import { isNo, takeFacts, type Facts } from "../words/facts"
import { FOOTERS } from "../words/harmless"
import { has, keyOf } from "../words/key"
import { STRUCK_OUT, withoutNoise } from "../words/noise"
import { warns } from "../words/statement"
import { withoutPlace } from "./columns"
import { ownId, type Entry, type Heading } from "./entry"
import { FIELDS, OPTION_PREFIX, shopOfExport, type Field } from "./headers"
import type { Headings } from "./headings"
import { splitPrices } from "./pasted-line"
import { headingsOf, isMoreThanBrand, remarksIn, warningsOf } from "./remarks"
import type { Column, Role } from "./roles"
import { doubtAbout, statementOf, type Line, type Reader } from "./said"

/** In the first row of a group, these may be meant for the rows under it. */
const LABELS: Role[] = ["brand", "category", "pta", "condition", "remarks"]
const SIZES: Role[] = ["ram", "storage", "configuration"]
/** Their words are read with the model's name, or are no words. */
const NO_REMARKS: Role[] = [
  "model",
  "price",
  "id",
  "sku",
  "handle",
  "exported",
  "pta",
  "condition",
  ...SIZES,
]
const UNMAPPED: Role[] = ["remarks", "other", "other_price"]

const DITTO = /^(?:["“”″〃]+|''|,,|\/\/|-? ?do ?-?|ditto|same(?: as above)?)$/i

/** Reads the rows under one header. */
export class TableReader {
  readonly #prices: Column[]
  readonly #at: Partial<Record<Role, number>>
  readonly #isExport: boolean
  /** The latest cells of the group that the next row may belong to, by column. */
  #group: string[] = []
  #groupModel = ""
  /** Of each column that has no field: the cells that said nothing, and whether any said something. */
  readonly #idle = new Map<Column, Line[]>()
  readonly #speaking = new Set<Column>()

  constructor(
    private readonly table: Table,
    private readonly tab: Tab,
    private readonly columns: Column[],
    private readonly headings: Headings,
    private readonly reader: Reader,
  ) {
    this.#prices = columns.filter(({ role }) => role === "price")
    this.#at = Object.fromEntries(columns.toReversed().map(({ role, at }) => [role, at]))
    this.#isExport = this.#at.exported !== undefined
  }

  async read(): Promise<Entry[]> {
    const { titles, headerRows, body } = this.table
    const { ledger } = this.reader
    for (const row of titles) this.#readHeading(row, true)
    for (const row of headerRows) ledger.use(this.#lineOf(row), wordsOf(row.cells), "The header")
    const model = this.columns.find(({ role }) => role === "model")
    if (model && this.#saysOfRows(model).length > 0) this.headings.read(this.#headerOf(model))
    this.headings.endTitles()

    const entries = await inTurns([...body.entries()], ([at, row]) =>
      this.#readRow(row, body[at + 1]),
    )
    for (const [column, cells] of this.#idle) {
      const { header } = column
      if (this.#speaking.has(column)) for (const cell of cells) ledger.leave(cell, cell.text)
      else
        ledger.leave(
          { tab: this.tab.tab, column: header },
          `${header}: ${wordsOf(cells.slice(0, 3).map(({ text }) => text))}`,
        )
    }
    const shop = shopOfExport(this.columns.map(({ header }) => header))
    const problem = `This is an export from ${shop}, which can't be read as a price list.`
    return shop ? entries.map((entry) => ({ ...entry, problem })) : entries
  }

  #readRow(row: TableRow, next: TableRow | undefined): Entry[] {
    const { ledger, names } = this.reader
    const line = this.#lineOf(row)
    const model = this.#cell(row, "model")
    const isOwn = Boolean(ownId({ cells: { id: this.#cell(row, "id") } }))
    const words = textsOf(row.cells).find((cell) => !isNumber(cell)) ?? ""
    const isFooter = !isOwn && has(model || words, FOOTERS) && !this.#isModel(model || words)
    const kind = row.fromSide !== undefined ? "heading" : isOwn ? "row" : this.#kindOf(row, next)
    if (isFooter && kind !== "heading") {
      if (warns(statementOf(this.reader, line.text))) this.headings.mention(line)
      else ledger.leave(line, line.text, names.knows(model) ? undefined : "It is no product.")
      return []
    }
    if (kind === "heading") {
      this.#readHeading(row, false)
      return []
    }

    const entries = this.#entriesOf(row, isOwn)
    const isStruck = (at: number): boolean => Boolean(row.struck?.includes(at))
    const reason = row.hidden
      ? "The row is hidden."
      : this.columns.some(
            ({ at, role }) => isStruck(at) && ["model", "color", ...SIZES].includes(role),
          )
        ? "It is struck out."
        : undefined
    if (kind === "group") ledger.use(line, line.text, "The model of the rows below")
    else if (reason || entries.length === 0) {
      ledger.leave(
        line,
        line.text,
        reason ?? (row.struck?.[0] === undefined ? "It has no price." : "It is struck out."),
      )
    }
    return kind === "group" || reason ? [] : entries
  }

  /** A `group` names the model of the rows below it, and has no price of its own. */
  #kindOf(row: TableRow, next: TableRow | undefined): "row" | "group" | "heading" {
    const texts = textsOf(row.cells)
    const model = this.#cell(row, "model")
    const prices = this.#prices
      .map(({ at }) => row.cells[at] ?? "")
      .filter((cell) => cell && cell !== model)
    const hasAmount = prices.some(
      (cell) =>
        isNumber(cell) || splitPrices(withoutNoise(cell.slice(0, MAX_CELL_LENGTH))).offers[0],
    )
    if (texts.length > 1 && hasAmount) return "row"

    const said = statementOf(this.reader, texts.join(" "), this.headings.facts)
    const isModel = this.#isModel(model)
    const hasData = this.columns.some(
      ({ at, role }) =>
        ["stock", "spec", "sku", "color", ...SIZES].includes(role) &&
        row.cells[at] &&
        row.cells[at] !== model,
    )
    if (
      isModel &&
      !prices[0] &&
      !hasData &&
      next &&
      this.#isUnnamed(next) &&
      next.cells.some(isNumber)
    )
      return "group"
    if (isModel && (prices[0] || hasData)) return "row"
    const isUnknown = statementOf(this.reader, model).unknown.length > 0 && !warns(said)
    const isListed =
      hasData ||
      texts.some(isNumber) ||
      prices.some((cell) => isBlank(cell) || /call|ask|stock|sold|soon|#/i.test(cell))
    if (texts.length > 1 && isListed && (isUnknown || (!model && hasData && !warns(said)))) {
      if (isUnknown) this.headings.hint(this.#lineOf(row))
      return "row"
    }
    return "heading"
  }

  #readHeading(row: TableRow, isTitle: boolean): void {
    const line = this.#lineOf(row)
    const isOwn = row.fromSide === undefined || (isTitle && row.fromSide === 0)
    // A heading in the table beside this one, or one that is struck out, may govern or may not.
    if (!isOwn || row.struck?.[0] !== undefined) {
      this.headings.mention(line)
      if (isOwn) this.reader.ledger.leave(line, line.text, "It is struck out.")
      return
    }
    const { brands, categories, unknown, facts } = this.headings.read(line)
    const brandAt = this.#at.brand ?? -1
    const brand = (brands[0] ?? categories[0] ?? unknown[0]) ? "" : this.#group[brandAt]
    if (brands[0] ?? categories[0] ?? unknown[0] ?? Object.keys(facts)[0]) {
      this.#group = Object.assign([], { [brandAt]: brand })
      if (!Object.keys(facts)[0] || brands[0]) this.#groupModel = ""
    }
  }

  #entriesOf(row: TableRow, isOwn: boolean): Entry[] {
    const { line } = row
    const { tab } = this.tab
    const texts = row.cells.map((cell, at) => {
      const isSpare =
        row.struck?.includes(at) && !NO_REMARKS.includes(this.columns[at]?.role ?? "other")
      if (isSpare)
        this.reader.ledger.leave(
          { tab, line, column: this.columns[at]?.header },
          cell,
          "It is struck out.",
        )
      return isSpare ? "" : cell
    })
    const remarks = isOwn || this.#isExport ? [] : this.#fillFromGroup(texts, row)
    const valuesOf = (
      wanted: (role: Role) => boolean,
      nameOf: (column: Column) => string,
    ): Record<string, string> =>
      Object.fromEntries(
        this.columns.flatMap((column) => {
          const cell = oneLine((texts[column.at] ?? "").slice(0, MAX_CELL_LENGTH))
          return wanted(column.role) && cell ? [[nameOf(column), cell]] : []
        }),
      )
    const cells: Entry["cells"] = valuesOf(
      (role) => FIELDS.includes(role as Field),
      ({ role }) => role,
    )
    const entry: Entry = {
      ...{ line, tab, cells },
      options: valuesOf(
        (role) => role === "option",
        ({ header }) => header.slice(OPTION_PREFIX.length),
      ),
      ...("spec" in this.#at && {
        specs: valuesOf(
          (role) => role === "spec",
          ({ header }) => header,
        ),
      }),
    }
    if (isOwn) {
      for (const column of this.columns)
        this.#noteIdle(column, { tab, line, column: column.header, text: texts[column.at] ?? "" })
      return [{ ...entry, blank: FIELDS.filter((field) => field in this.#at && !cells[field]) }]
    }

    const known = {
      ...this.headings.facts,
      ...takeFacts(texts.join(" ").slice(0, MAX_CELL_LENGTH)).facts,
    }
    remarks.push(...this.#remarksOf(texts, line, known))
    if (
      cells.brand &&
      isMoreThanBrand(cells.brand, statementOf(this.reader, cells.brand), this.reader)
    )
      delete cells.brand
    if (this.tab.commas && this.table.sides === 1)
      entry.problem = cutByComma(row.cells, this.table.header, this.#at.price ?? -1)
    const priced =
      this.#prices.length > 1 ? this.#prices.filter(({ at }) => !isBlank(texts[at])) : this.#prices
    const entries = priced
      .filter(({ at, header }) => {
        const isStruck = row.struck?.includes(at)
        if (isStruck && priced.length > 1)
          this.reader.ledger.leave(
            { tab, line, column: header },
            texts[at] ?? "",
            "It is struck out.",
          )
        return !isStruck
      })
      .map((column) =>
        this.#withPrice({ ...entry, remarks }, column, texts[column.at] ?? "", known),
      )
    return (this.#prices[0] ? entries : [{ ...entry, remarks }]).map((each) =>
      this.headings.govern(each),
    )
  }

  /** Fills the cells that a group's first row has for all of its rows. Gives what it can't be sure of. */
  #fillFromGroup(texts: string[], row: TableRow): Heading[] {
    const { brands } = this.reader.vocabulary
    const { model: modelAt = -1, brand: brandAt = -1 } = this.#at
    const sizeColumns = this.columns.filter(({ role }) => SIZES.includes(role))
    for (const [at, cell] of texts.entries())
      if (DITTO.test(cell)) texts[at] = at === modelAt ? "" : (this.#group[at] ?? cell)

    const own = texts[modelAt] ?? ""
    const hasSize = cutsIn(own)[0] ?? sizeColumns.some(({ at }) => texts[at])
    const differs =
      hasSize ||
      own ||
      this.columns.some(
        ({ at, role }) => ["color", "option", ...LABELS.slice(2)].includes(role) && texts[at],
      )
    const isSameBrand = !texts[brandAt] || texts[brandAt] === this.#group[brandAt]
    const isSameModel = Boolean(this.#groupModel && differs && isSameBrand && this.#isUnnamed(row))
    if (isSameModel) {
      const above = Object.keys(takeFacts(own).facts)[0]
        ? takeFacts(this.#groupModel).rest
        : this.#groupModel
      const [cut] = hasSize ? cutsIn(above) : []
      texts[modelAt] = (cut ? `${cut.before} ${own} ${cut.after}` : `${above} ${own}`).trim()
      if (!hasSize) for (const { at } of sizeColumns) texts[at] = this.#group[at] ?? ""
      if (own && !hasSize) this.headings.hint(this.#lineOf(row))
    } else {
      this.#groupModel = own
      this.headings.startModel(brands.known(texts[brandAt] ?? "") ?? brands.leading(own)?.brand)
    }

    return this.columns.flatMap((column): Heading[] => {
      const { at, role, header } = column
      const above = this.#group[at]
      if (texts[at] || !LABELS.includes(role)) this.#group[at] = texts[at] ?? ""
      if (texts[at] || !above || !LABELS.includes(role)) return []
      const line = {
        tab: this.tab.tab,
        column: header,
        text: role === "remarks" ? above : `${header}: ${above}`,
      }
      const said = statementOf(this.reader, above)
      if (role === "brand") {
        return isMoreThanBrand(above, said, this.reader)
          ? headingsOf({ ...line, text: above }, said)
          : isBlank(above)
            ? []
            : [{ brand: above }]
      }
      if (isSameModel || (at < modelAt && isSameBrand)) texts[at] = above
      // To the right of the model, an empty cell more often means that there is nothing to say.
      const matters =
        warns(said) || said.unknown[0] || said.categories[0] || (role === "pta" && isNo(above))
      const doubt = doubtAbout(line, [], "any")
      return matters && !texts[at]
        ? [{ doubt: { ...doubt, words: `${doubt.words} in a row above` } }]
        : []
    })
  }

  #remarksOf(texts: string[], line: number, known: Facts): Heading[] {
    return this.columns.flatMap((column) => {
      const { at, role, header } = column
      if (!texts[at] || NO_REMARKS.includes(role)) return []
      const cell = { tab: this.tab.tab, line, column: header, text: texts[at] }
      const remarks = remarksIn(cell, column, known, this.reader)
      if (remarks[0]) this.#speaking.add(column)
      else this.#noteIdle(column, cell)
      return remarks
    })
  }

  #noteIdle(column: Column, cell: Line): void {
    if (!cell.text || !UNMAPPED.includes(column.role)) return
    const cells = this.#idle.get(column) ?? []
    this.#idle.set(column, cells)
    cells.push(cell)
  }

  /** With what the price's header says, and the words that its cell has beside the amount. */
  #withPrice(entry: Entry, column: Column, cell: string, known: Facts): Entry {
    const place = { tab: entry.tab, line: entry.line, column: column.header }
    const size = cutsIn(withoutPlace(column.header))[0]
    const cells = {
      ...entry.cells,
      price: oneLine(cell.slice(0, MAX_CELL_LENGTH)) || undefined,
      ...(size && { configuration: [size.ram, size.storage].filter(Boolean).join("/") }),
    }
    const remarks = [...(entry.remarks ?? []), ...this.#saysOfRows(column)]
    const { offers = [], asides = [] } =
      cells.price && !isNumber(cells.price) && !/^\p{Dash}|^\+/u.test(cell)
        ? splitPrices(withoutNoise(cells.price))
        : {}
    const [offer, another] = offers
    if (
      offer &&
      !another &&
      !offer.problem &&
      !/\d/.test(offer.name + takeFacts(offer.remark).rest)
    ) {
      const words = { ...place, text: `${offer.name} ${offer.remark}`.trim() }
      const said = headingsOf(words, statementOf(this.reader, words.text, known))
      const spare = [...(cell.match(STRUCK_OUT) ?? []), ...asides, said[0] ? "" : words.text]
      for (const text of spare.filter(Boolean))
        this.reader.ledger.leave(place, text, "Beside the price.")
      remarks.push(...said)
      cells.price = offer.price
    }
    return { ...entry, cells, remarks }
  }

  /** What the header over the models or over a price says of the rows. */
  #saysOfRows(column: Column): Heading[] {
    const line = this.#headerOf(column)
    const [cut] = cutsIn(line.text)
    const said = statementOf(this.reader, cut ? `${cut.before} ${cut.after}` : line.text)
    const isSeen = column.isChosen || (column.role === "model" && !warns(said) && !said.brands[0])
    if (said.isAlarming) return warningsOf(line, said)
    return headingsOf(line, { ...said, hasModel: false, ...(isSeen && { unknown: [] }) }).filter(
      ({ categories, ...rest }) => categories?.[0] ?? Object.keys(rest)[0],
    )
  }

  #headerOf({ header }: Column): Line {
    const line = this.table.headerRows[0]?.line
    return { tab: this.tab.tab, line, column: header, text: withoutPlace(header) }
  }

  #isModel(name: string): boolean {
    if (this.reader.names.knows(name)) return true
    const isNumbered =
      /\d/.test(name) && (statementOf(this.reader, name).hasModel || /^\d/.test(name))
    return (isNumbered || Boolean(cutsIn(name)[0]?.before)) && !/series/i.test(name)
  }

  /** Its model's cell is empty, or has only a configuration or "Non PTA". */
  #isUnnamed(row: TableRow): boolean {
    const { rest } = takeFacts(this.#cell(row, "model"))
    const cut = cutsIn(rest)[0]
    return !this.#cell(row, "sku") && (DITTO.test(rest) || !keyOf(cut ? cut.before : rest))
  }

  #cell({ cells }: TableRow, role: Role): string {
    return (cells[this.#at[role] ?? -1] ?? "").slice(0, MAX_CELL_LENGTH)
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
