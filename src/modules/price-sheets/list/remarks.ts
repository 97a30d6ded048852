import { isBlank } from "../words/amounts"
import { PHONES } from "../words/categories"
import { hasLesser, isNo, isYes, type Facts } from "../words/facts"
import { warns, type Statement } from "../words/statement"
import { withoutPlace } from "./columns"
import type { Heading } from "./entry"
import type { Column } from "./roles"
import { brandsOf, doubtAbout, statementOf, type Line, type Reader } from "./said"

/** All that a statement says. Words that aren't understood become a doubt. */
export function headingsOf(line: Line, said: Statement): Heading[] {
  const { facts, categories, unknown, hasModel } = said
  const goods = categories.includes(PHONES) ? [] : categories
  const known = { ...facts, ...brandsOf(said), ...(categories[0] && { categories: goods }) }
  if (hasModel) return [{ doubt: doubtAbout(line) }]
  return [
    ...(Object.keys(known).length > 0 ? [known] : []),
    ...(unknown[0] ? [{ doubt: doubtAbout(line, unknown) }] : []),
  ]
}

/** Only what warns of a cheaper phone. */
export function warningsOf(line: Line, said: Statement): Heading[] {
  if (said.isAlarming) return [{ doubt: doubtAbout(line) }]
  return hasLesser(said.facts) ? [said.facts] : []
}

/** What a cell says of its row, besides being the value of its column. */
export function remarksIn(
  line: Line,
  { role, header }: Column,
  known: Facts,
  reader: Reader,
): Heading[] {
  const cell = line.text
  const isUnmapped = role === "remarks" || role === "other"
  const marked =
    isUnmapped && !isBlank(cell) ? underMarkedHeader(line, header, known, reader) : undefined
  if (marked) return marked
  if (
    role === "spec" &&
    /battery/i.test(header) &&
    /^\d{2,3} ?%$/.test(cell) &&
    !hasLesser(known)
  ) {
    return [{ doubt: doubtAbout({ ...line, text: `${header}: ${cell}` }) }]
  }
  if (isBlank(cell) || !/\p{L}|\d\/10/u.test(cell)) return []

  const said = statementOf(reader, cell, known)
  switch (role) {
    case "remarks":
      return headingsOf(line, said)
    case "brand":
      return isMoreThanBrand(cell, said, reader) ? headingsOf(line, said) : []
    case "category":
      // A category that the shop lacks is no reason to hold back a new product.
      return headingsOf(line, said).map(({ doubt, ...heading }) =>
        doubt && !said.isAlarming ? { doubt: { ...doubt, ifFar: "any" } } : { ...heading, doubt },
      )
    default:
      return warningsOf(line, said)
  }
}

/** "Apple Non PTA" and "Covers" are no brands to be added. */
export function isMoreThanBrand(cell: string, said: Statement, { vocabulary }: Reader): boolean {
  const says = said.brands.length > 0 || said.categories.length > 0 || warns(said)
  return says && !vocabulary.brands.known(cell)
}

/** A tick under "Non PTA", a "no" under "Box pack", or anything under "Battery health". */
function underMarkedHeader(
  line: Line,
  header: string,
  known: Facts,
  reader: Reader,
): Heading[] | undefined {
  const said = statementOf(reader, withoutPlace(header), known)
  const doubt = { doubt: doubtAbout({ ...line, text: `${header}: ${line.text}` }) }
  const isPlain = said.unknown.length === 0
  if (!warns(said)) return Object.keys(said.facts)[0] && isNo(line.text) ? [doubt] : undefined
  if (isNo(line.text)) return []
  if (isYes(line.text)) return isPlain ? [said.facts] : [doubt]
  // Under "PTA / Non PTA", the cell says which.
  const own = statementOf(reader, line.text, known)
  return Object.keys(own.facts)[0] ? headingsOf(line, own) : [doubt]
}
