// What a table's cells and headers say of a row, besides being its values.
import { isBlank } from "../words/amounts"
import { PHONES } from "../words/categories"
import { cutsIn } from "../words/configuration"
import { hasLowerValue, isNo, isYes, type Facts } from "../words/facts"
import { warns, type Statement } from "../words/vocabulary"
import { withoutPlace } from "./columns"
import { brandsOf, doubtAbout, statementOf, type Line, type ReadContext } from "./lines"
import type { Heading } from "./raw-row"
import type { Column, Role } from "./roles"

/** The words of the other columns are read with the model's name, or are no words. */
const REMARK_ROLES: Role[] = [
  "remarks",
  "notes",
  "other",
  "brand",
  "category",
  "color",
  "warranty",
  "spec",
  "option",
]

/** All that a statement says. Words that aren't understood become a doubt. */
export function headingsOf(line: Line, statement: Statement, ifFar?: "any"): Heading[] {
  const { facts, categories, unknown, hasModel, isAlarming } = statement
  const goods = categories.includes(PHONES) ? [] : categories
  const known = { ...facts, ...brandsOf(statement), ...(categories[0] && { categories: goods }) }
  const headings: Heading[] = Object.keys(known).length > 0 && !hasModel ? [known] : []
  if (!hasModel && unknown.length === 0) return headings
  const doubt = doubtAbout(line, hasModel ? [] : unknown, isAlarming ? undefined : ifFar)
  return [...headings, { doubt }]
}

export function remarksIn(
  cell: Line,
  { role, header }: Column,
  known: Facts,
  context: ReadContext,
): Heading[] {
  const { text } = cell
  if (!REMARK_ROLES.includes(role) || isBlank(text)) return []
  const withHeader = (): Heading[] => [
    { doubt: doubtAbout({ ...cell, text: `${header}: ${text}` }) },
  ]
  if (role === "remarks" || role === "notes" || role === "other") {
    const marked = underMarkedHeader(
      cell,
      statementOf(context, withoutPlace(header), known),
      context,
    )
    if (marked) return marked === "doubt" ? withHeader() : marked
  }
  // That is a used phone's battery health.
  if (/battery/i.test(header) && /^\d{2,3} ?%$/.test(text) && !hasLowerValue(known))
    return withHeader()
  if (!/\p{L}|\d\/10/u.test(text)) return []

  const statement = statementOf(context, text, known)
  if (role === "remarks") return headingsOf(cell, statement)
  // Neither "ask Nadeem" nor a category that the shop lacks is a reason to hold a usual price.
  if (role === "notes" || role === "category") return headingsOf(cell, statement, "any")
  if (role === "brand")
    return isMoreThanBrand(text, statement, context) ? headingsOf(cell, statement) : []
  if (statement.isAlarming) return [{ doubt: doubtAbout(cell) }]
  return hasLowerValue(statement.facts) ? [statement.facts] : []
}

/** "Apple Non PTA" and "Covers" are no brands to be added. */
export function isMoreThanBrand(
  cell: string,
  statement: Statement,
  { vocabulary }: ReadContext,
): boolean {
  const says = statement.brands.length > 0 || statement.categories.length > 0 || warns(statement)
  return says && !vocabulary.brands.known(cell)
}

/** A tick under "Non PTA", a "no" under "Box pack", or anything under "Battery health". */
function underMarkedHeader(
  cell: Line,
  header: Statement,
  context: ReadContext,
): Heading[] | "doubt" | undefined {
  if (!warns(header)) return Object.keys(header.facts)[0] && isNo(cell.text) ? "doubt" : undefined
  if (isNo(cell.text)) return []
  if (isYes(cell.text)) return header.unknown[0] ? "doubt" : [header.facts]
  // Under "PTA / Non PTA", the cell says which.
  const own = statementOf(context, cell.text)
  return Object.keys(own.facts)[0] ? headingsOf(cell, own) : "doubt"
}

/** What the header over the models or over a price says of the rows. */
export function headerSays(
  header: Line,
  { role, isChosen }: Column,
  context: ReadContext,
): Heading[] {
  const [cut] = cutsIn(header.text)
  const statement = statementOf(context, cut ? `${cut.before} ${cut.after}` : header.text)
  const isSeen =
    !statement.isAlarming &&
    (isChosen || (role === "model" && !warns(statement) && !statement.brands[0]))
  const categories = statement.categories.filter((handle) => handle !== PHONES)
  return headingsOf(header, {
    ...statement,
    categories,
    hasModel: false,
    ...(isSeen && { unknown: [] }),
  })
}
