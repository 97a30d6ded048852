import { MAX_CELL_LENGTH, textsOf } from "../read/grid"
import { isNumber, type TableRow } from "../read/tables"
import { isBlank } from "../words/amounts"
import { cutsIn } from "../words/configuration"
import { takeFacts } from "../words/facts"
import { FOOTERS } from "../words/harmless"
import { has, keyOf } from "../words/key"
import { withoutNoise } from "../words/noise"
import { warns } from "../words/statement"
import { ownId } from "./entry"
import { splitPrices } from "./pasted-line"
import type { Column, Role } from "./roles"
import { statementOf, type Reader } from "./said"

/**
 * A `group` names the model of the rows below it, and has no price of its own. An `unknown` one has
 * no price and a name that the shop doesn't know, so it may be a heading after all.
 */
export type RowKind = "row" | "group" | "unknown" | "heading" | "footer"

export const SIZES: Role[] = ["ram", "storage", "configuration"]
export const DITTO = /^(?:["“”″〃]+|''|,,|\/\/|-? ?do ?-?|ditto|same(?: as above)?)$/i

const INSTEAD_OF_PRICE = /call|ask|stock|sold|soon|#/i

/** A table's columns by their roles, and what kind each of its rows is. */
export class TableShape {
  readonly prices: Column[]
  readonly #places: Map<Role, number>

  constructor(
    readonly columns: Column[],
    private readonly reader: Reader,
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
    if (!isListed || texts.length < 2 || warns(statementOf(this.reader, texts.join(" "))))
      return "heading"
    if (statementOf(this.reader, model).unknown[0]) return "unknown"
    const isTotal = texts.some((cell) => has(cell.slice(0, MAX_CELL_LENGTH), FOOTERS))
    return hasData && !isTotal && (!model || !this.prices[0]) ? "row" : "heading"
  }

  #isModel(name: string): boolean {
    if (this.reader.names.knows(name)) return true
    const isNumbered =
      /^\d/.test(name) || (/\d/.test(name) && statementOf(this.reader, name).hasModel)
    return (isNumbered || Boolean(cutsIn(name)[0]?.before)) && !/series/i.test(name)
  }
}

function hasAmount(cell: string): boolean {
  return (
    isNumber(cell) || splitPrices(withoutNoise(cell.slice(0, MAX_CELL_LENGTH))).offers.length > 0
  )
}
