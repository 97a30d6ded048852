import { MAX_CELL_LENGTH, textsOf } from "../../files/grid"
import { isNumber, type TableRow } from "../../files/tables"
import { isBlank } from "../words/amounts"
import { cutsIn } from "../words/configuration"
import { isNo, statesFacts, takeFacts } from "../words/facts"
import { FOOTERS, withoutNoise } from "../words/harmless"
import { has, keyOf } from "../words/text"
import { warns, type Statement } from "../words/vocabulary"
import type { Headings } from "./headings"
import { doubtAbout, statementOf, type Line, type ReadContext } from "./lines"
import { splitPrices } from "./pasted-line"
import { ownId, type Heading } from "./raw-row"
import { headingsOf, isMoreThanBrand } from "./remarks"
import type { Column, Role } from "./roles"

/**
 * A `group` names the model of the rows below it, and has no price of its own. An `unknown` one has
 * no price and a name that the shop doesn't know, so it may be a heading after all.
 */
export type RowKind = "row" | "group" | "unknown" | "heading" | "footer"

export const SIZES: Role[] = ["ram", "storage", "configuration"]
const DITTO = /^(?:["“”″〃]+|''|,,|\/\/|-? ?do ?-?|ditto|same(?: as above)?)$/i

const INSTEAD_OF_PRICE = /call|ask|stock|sold|soon|#/i

/** A table's columns by their roles, and what kind each of its rows is. */
export class TableShape {
  readonly prices: Column[]
  readonly #places: Map<Role, number>

  constructor(
    readonly columns: Column[],
    private readonly context: ReadContext,
  ) {
    this.prices = this.with("price")
    this.#places = new Map(columns.toReversed().map(({ role, at }) => [role, at]))
  }

  with(...roles: Role[]): Column[] {
    return this.columns.filter(({ role }) => roles.includes(role))
  }

  /** -1 where the table has no such column. */
  at(role: Role): number {
    return this.#places.get(role) ?? -1
  }

  cell({ cells }: TableRow, role: Role): string {
    return (cells[this.at(role)] ?? "").slice(0, MAX_CELL_LENGTH)
  }

  isExported(row: TableRow): boolean {
    return Boolean(ownId({ cells: { id: this.cell(row, "id") } }))
  }

  /** Its model's cell is empty, or has only a configuration or "Non PTA". */
  isUnnamed(row: TableRow): boolean {
    const { rest } = takeFacts(this.cell(row, "model"))
    return !this.cell(row, "sku") && (DITTO.test(rest) || !keyOf(cutsIn(rest)[0]?.before ?? rest))
  }

  kindOf(row: TableRow, next: TableRow | undefined): RowKind {
    if (row.fromSide !== undefined) return "heading"
    if (this.isExported(row)) return "row"
    const texts = textsOf(row.cells)
    const model = this.cell(row, "model")
    const cellsOf = (columns: Column[]): string[] =>
      columns.map(({ at }) => row.cells[at] ?? "").filter((cell) => cell && cell !== model)
    const prices = cellsOf(this.prices)
    if (texts.length > 1 && prices.some(hasAmount)) {
      const name = model || (texts.find((cell) => !isNumber(cell)) ?? "")
      return has(name.slice(0, MAX_CELL_LENGTH), FOOTERS) && !this.#isModel(name) ? "footer" : "row"
    }

    const hasData = cellsOf(this.with("stock", "spec", "sku", "color", ...SIZES)).length > 0
    if (this.#isModel(model)) {
      if (prices[0] || hasData) return "row"
      return next && this.isUnnamed(next) && next.cells.some(isNumber) ? "group" : "heading"
    }
    const isListed =
      hasData ||
      texts.some(isNumber) ||
      prices.some((cell) => isBlank(cell) || INSTEAD_OF_PRICE.test(cell))
    if (!isListed || texts.length < 2 || warns(statementOf(this.context, texts.join(" "))))
      return "heading"
    if (statementOf(this.context, model).unknown[0]) return "unknown"
    const isTotal = texts.some((cell) => has(cell.slice(0, MAX_CELL_LENGTH), FOOTERS))
    return hasData && !isTotal && (!model || !this.prices[0]) ? "row" : "heading"
  }

  #isModel(name: string): boolean {
    if (this.context.names.knows(name)) return true
    const isNumbered =
      /^\d/.test(name) || (/\d/.test(name) && statementOf(this.context, name).hasModel)
    return (isNumbered || Boolean(cutsIn(name)[0]?.before)) && !/series/i.test(name)
  }
}

function hasAmount(cell: string): boolean {
  return (
    isNumber(cell) || splitPrices(withoutNoise(cell.slice(0, MAX_CELL_LENGTH))).offers.length > 0
  )
}

const FACT_LABELS: Role[] = ["pta", "condition", "remarks", "notes"]

/** In a group's first row, these may be meant for the rows under it. */
const LABELS: Role[] = ["brand", "category", ...FACT_LABELS]

/** People write a brand, a model or "Non PTA" once, and leave the cells under it empty. */
export class Groups {
  /** The latest cell of each column. */
  #above: string[] = []
  #model = ""

  constructor(
    private readonly shape: TableShape,
    private readonly headings: Headings,
    private readonly context: ReadContext,
  ) {}

  /** A heading ends the groups above it. "Non PTA" alone leaves the brand and the model. */
  endAt({ brands, categories, unknown, facts }: Statement): void {
    const at = this.shape.at("brand")
    if (brands[0] ?? categories[0] ?? unknown[0]) {
      this.#above = []
      this.#model = ""
    } else if (Object.keys(facts).length > 0) {
      this.#above = this.#above.map((cell, column) => (column === at ? cell : ""))
    }
  }

  /** Fills in the row's `cells` from the rows above. Gives what they say of it besides. */
  fill(cells: string[], row: TableRow, line: Line): Heading[] {
    const { shape } = this
    for (const [at, cell] of cells.entries()) {
      if (DITTO.test(cell)) cells[at] = at === shape.at("model") ? "" : (this.#above[at] ?? cell)
    }
    const brand = cells[shape.at("brand")]
    const isSameBrand = !brand || brand === this.#above[shape.at("brand")]
    const isSameModel = isSameBrand && shape.isUnnamed(row) && this.#fillModel(cells, line)
    if (!isSameModel) {
      const { brands } = this.context.vocabulary
      this.#model = cells[shape.at("model")] ?? ""
      this.headings.startModel(brands.known(brand ?? "") ?? brands.leading(this.#model)?.brand)
    }

    return shape.columns.flatMap((column) => {
      const { at, role } = column
      const above = this.#above[at]
      if (cells[at] || !LABELS.includes(role)) this.#above[at] = cells[at] ?? ""
      if (cells[at] || !above || isBlank(above) || !LABELS.includes(role)) return []
      // To the right of the model, an empty cell more often means that there is nothing to say.
      const isLabel = isSameModel || (isSameBrand && at < shape.at("model"))
      if (role === "brand" || !isLabel)
        return this.#fromAbove(column, { tab: line.tab, text: above })
      cells[at] = above
      return []
    })
  }

  /** Whether the row is of the model above: it has to tell itself from that row somehow. */
  #fillModel(cells: string[], line: Line): boolean {
    const { shape } = this
    const own = cells[shape.at("model")] ?? ""
    const hasAny = (...roles: Role[]): boolean => shape.with(...roles).some(({ at }) => cells[at])
    const hasSize = cutsIn(own).length > 0 || hasAny(...SIZES)
    if (!this.#model || !(own || hasSize || hasAny("color", "option", ...FACT_LABELS))) return false

    const above = statesFacts(own) ? takeFacts(this.#model).rest : this.#model
    const [cut] = hasSize ? cutsIn(above) : []
    cells[shape.at("model")] = [cut?.before ?? above, own, cut?.after].filter(Boolean).join(" ")
    if (hasSize) return true
    for (const { at } of shape.with(...SIZES)) cells[at] = this.#above[at] ?? ""
    if (own) this.headings.hint(line)
    return true
  }

  #fromAbove({ role, header }: Column, cell: Line): Heading[] {
    const statement = statementOf(this.context, cell.text)
    if (role === "brand") {
      return isMoreThanBrand(cell.text, statement, this.context)
        ? headingsOf(cell, statement)
        : [{ brand: cell.text }]
    }
    const matters =
      warns(statement) || statement.categories[0] || (role !== "notes" && statement.unknown[0])
    if (!matters && !(role === "pta" && isNo(cell.text))) return []
    const doubt = doubtAbout({ ...cell, text: `${header}: ${cell.text}` }, [], "any")
    return [{ doubt: { ...doubt, words: `${doubt.words} in a row above` } }]
  }
}
