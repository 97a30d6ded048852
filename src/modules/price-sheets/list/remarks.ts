// What a table's cells and headers say of a row, besides being its values.
import { isBlank } from "../words/amounts"
import { PHONES } from "../words/categories"
import { cutsIn } from "../words/configuration"
import { hasLesser, isNo, isYes, type Facts } from "../words/facts"
import { warns, type Statement } from "../words/statement"
import { withoutPlace } from "./columns"
import type { Heading } from "./entry"
import type { Column, Role } from "./roles"
import { brandsOf, doubtAbout, statementOf, type Line, type Reader } from "./said"

/** The words of the other columns are read with the model's name, or are no words. */
const SPEAKING: Role[] = [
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
export function headingsOf(line: Line, said: Statement, ifFar?: "any"): Heading[] {
  const { facts, categories, unknown, hasModel, isAlarming } = said
  const goods = categories.includes(PHONES) ? [] : categories
  const known = { ...facts, ...brandsOf(said), ...(categories[0] && { categories: goods }) }
  const headings: Heading[] = Object.keys(known).length > 0 && !hasModel ? [known] : []
  if (!hasModel && unknown.length === 0) return headings
  const doubt = doubtAbout(line, hasModel ? [] : unknown, isAlarming ? undefined : ifFar)
  return [...headings, { doubt }]
}

export function remarksIn(
  cell: Line,
  { role, header }: Column,
  known: Facts,
  reader: Reader,
): Heading[] {
  const { text } = cell
  if (!SPEAKING.includes(role) || isBlank(text)) return []
  const withHeader = (): Heading[] => [
    { doubt: doubtAbout({ ...cell, text: `${header}: ${text}` }) },
  ]
  if (role === "remarks" || role === "notes" || role === "other") {
    const marked = underMarkedHeader(cell, statementOf(reader, withoutPlace(header), known), reader)
    if (marked) return marked === "doubt" ? withHeader() : marked
  }
  // That is a used phone's battery health.
  if (/battery/i.test(header) && /^\d{2,3} ?%$/.test(text) && !hasLesser(known)) return withHeader()
  if (!/\p{L}|\d\/10/u.test(text)) return []

  const said = statementOf(reader, text, known)
  if (role === "remarks") return headingsOf(cell, said)
  // Neither "ask Nadeem" nor a category that the shop lacks is a reason to hold a usual price.
  if (role === "notes" || role === "category") return headingsOf(cell, said, "any")
  if (role === "brand") return isMoreThanBrand(text, said, reader) ? headingsOf(cell, said) : []
  if (said.isAlarming) return [{ doubt: doubtAbout(cell) }]
  return hasLesser(said.facts) ? [said.facts] : []
}

/** "Apple Non PTA" and "Covers" are no brands to be added. */
export function isMoreThanBrand(cell: string, said: Statement, { vocabulary }: Reader): boolean {
  const says = said.brands.length > 0 || said.categories.length > 0 || warns(said)
  return says && !vocabulary.brands.known(cell)
}

/** A tick under "Non PTA", a "no" under "Box pack", or anything under "Battery health". */
function underMarkedHeader(
  cell: Line,
  header: Statement,
  reader: Reader,
): Heading[] | "doubt" | undefined {
  if (!warns(header)) return Object.keys(header.facts)[0] && isNo(cell.text) ? "doubt" : undefined
  if (isNo(cell.text)) return []
  if (isYes(cell.text)) return header.unknown[0] ? "doubt" : [header.facts]
  // Under "PTA / Non PTA", the cell says which.
  const own = statementOf(reader, cell.text)
  return Object.keys(own.facts)[0] ? headingsOf(cell, own) : "doubt"
}

/** What the header over the models or over a price says of the rows. */
export function headerSays(header: Line, { role, isChosen }: Column, reader: Reader): Heading[] {
  const [cut] = cutsIn(header.text)
  const said = statementOf(reader, cut ? `${cut.before} ${cut.after}` : header.text)
  const isSeen =
    !said.isAlarming && (isChosen || (role === "model" && !warns(said) && !said.brands[0]))
  const categories = said.categories.filter((handle) => handle !== PHONES)
  return headingsOf(header, {
    ...said,
    categories,
    hasModel: false,
    ...(isSeen && { unknown: [] }),
  })
}
