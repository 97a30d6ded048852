import { parseRupees } from "#contract/money"
import { PRODUCT_MESSAGES } from "#contract/product-form"
import { stockProblem } from "#contract/product-rules"
import { keyOf, plain } from "./text"

/** A cell that can't be read. Its row is skipped with this message, and the others go on. */
export class RowProblem {
  constructor(
    readonly message: string,
    readonly matchable = false,
  ) {}
}

/** What a spreadsheet shows for a formula that has no value, such as `#N/A` or `#DIV/0!`. */
export function isError(cell = ""): boolean {
  return /^#(?:n\/a|[a-z/0]+[!?]|#+)$/i.test(cell)
}

export function errorIn(cell: string): RowProblem {
  return new RowProblem(`The spreadsheet shows the error ${cell} in place of a value.`)
}

/** What people put into a cell to say that it is empty. */
export function isBlank(cell = ""): boolean {
  return /^(?:[\s\p{Dash}._?*]*|#?n[./]?a\.?|nil|none|null)$/iu.test(cell)
}

export function priceIn(cell: string | undefined): number | undefined | RowProblem {
  if (!cell) return undefined
  if (isError(cell)) return errorIn(cell)
  const price = parseRupees(cell)
  if (price !== null) return price > 0 ? price : new RowProblem(PRODUCT_MESSAGES.priceNotPositive)
  if (/^\D*\d{1,3}\.\d{3}\D*$/.test(cell)) {
    return new RowProblem(`"${cell}" could be rupees or thousands. Write it without the point.`)
  }
  const isFraction = /^\D*\d[\d,]*\.\d+\D*$/.test(cell)
  return new RowProblem(`"${cell}" is not a ${isFraction ? "whole number of rupees" : "price"}.`)
}

const NONE_LEFT = /^(?:no|nil|none|outofstock|soldout|notavailable|nostock)$/
const NO_COUNT = /^(?:|na|y|yes|available|instock|ready|limited|low|few|coming|comingsoon)$/
const COUNT = /^(\d+|\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3})(?:\.0{1,2})? ?(?:pcs?|pieces?|units?)?\.?$/i

export function stockIn(cell = ""): number | undefined | RowProblem {
  if (isError(cell)) return errorIn(cell)
  if (NO_COUNT.test(keyOf(cell))) return undefined
  if (NONE_LEFT.test(keyOf(cell))) return 0
  const stock = Number(COUNT.exec(plain(cell))?.[1]?.replace(/[, ]/g, ""))
  const problem = stockProblem(stock)
  return problem ? new RowProblem(`"${cell}": ${problem}`) : stock
}
