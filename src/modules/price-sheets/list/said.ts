import type { Place } from "#contract/price-sheet"
import { shortened, type Ledger } from "../read/ledger"
import type { Names } from "../plan/names"
import { labelOf } from "../words/facts"
import { withoutNoise } from "../words/noise"
import type { Statement, Vocabulary } from "../words/statement"
import type { Doubt, Heading } from "./entry"

/** What reading a list needs of the shop, and where it accounts for what is no row. */
export interface Reader {
  vocabulary: Vocabulary
  names: Names
  ledger: Ledger
}

export interface Line extends Place {
  text: string
}

/** A longer text is read no further, and is asked about. */
export const MAX_LINE_LENGTH = 1000

export function statementOf(
  { vocabulary }: Reader,
  text: string,
  ...context: [known?: Statement["facts"], isTitle?: boolean]
): Statement {
  const said = vocabulary.read(text.slice(0, MAX_LINE_LENGTH), ...context)
  if (text.length <= MAX_LINE_LENGTH) return said
  return { ...said, unknown: [`${text.length} characters`, ...said.unknown], isAlarming: true }
}

/** Without `words`, all of the line's words count, but for its numbers. */
export function doubtAbout(line: Line, words: string[] = [], ifFar?: Doubt["ifFar"]): Doubt {
  const text = shortened(withoutNoise(line.text.slice(0, MAX_LINE_LENGTH)) || line.text)
  const all = text.toLowerCase().match(/\p{L}[\p{L}\p{M}\d]*/gu) ?? [text]
  const { tab, line: number, column } = line
  return { tab, line: number, column, text, words: (words[0] ? words : all).join(" "), ifFar }
}

export function brandsOf({ brands }: Statement): Heading {
  if (brands.length > 1) return { among: brands.map(({ name }) => name) }
  return brands[0] ? { brand: brands[0].name } : {}
}

/** As the preview words it. */
export function meaningOf(
  { vocabulary }: Reader,
  { brands, categories, facts }: Statement,
): string {
  const parts = [
    ...brands.map(({ name }) => name),
    vocabulary.categories.nameOf(categories),
    labelOf(facts),
  ]
  return parts.filter(Boolean).join(", ")
}
