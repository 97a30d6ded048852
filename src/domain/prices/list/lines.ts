import type { Place } from "#contract/price-sheet"
import type { ProductNames } from "../plan/names"
import { shortened, type UsageLog } from "../../files/grid"
import { PHONES } from "../words/categories"
import { hasLowerValue, labelOf, lowersValue, type Facts } from "../words/facts"
import { withoutNoise } from "../words/harmless"
import { has, phrase } from "../words/text"
import { warns, type Statement, type Vocabulary } from "../words/vocabulary"
import type { Doubt, Heading } from "./raw-row"

/** What reading a list needs of the shop, and where it accounts for what is no row. */
export interface ReadContext {
  vocabulary: Vocabulary
  names: ProductNames
  usage: UsageLog
}

export interface Line extends Place {
  text: string
}

/** A longer text is read no further, and is asked about. */
export const MAX_LINE_LENGTH = 1000

export function statementOf(
  { vocabulary }: ReadContext,
  text: string,
  ...context: [known?: Statement["facts"], isTitle?: boolean]
): Statement {
  const statement = vocabulary.read(text.slice(0, MAX_LINE_LENGTH), ...context)
  if (text.length <= MAX_LINE_LENGTH) return statement
  return {
    ...statement,
    unknown: [`${text.length} characters`, ...statement.unknown],
    isAlarming: true,
  }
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
  { vocabulary }: ReadContext,
  { brands, categories, facts }: Statement,
): string {
  const parts = [
    ...brands.map(({ name }) => name),
    vocabulary.categories.nameOf(categories),
    labelOf(facts),
  ]
  return parts.filter(Boolean).join(", ")
}

// How a line that is no row reads: as a heading, as prose, or as a remark about other rows.

/** "Non-PTA also available" is no heading, and "all above are non-PTA" is about other rows. */
const ASIDE = phrase("also|too|bhi|deals? in|soon|on (?:demand|request)|بھی")
const INVITATION = phrase("contact|call|ask|rabta|inbox|dm|رابطہ")
export const ABOVE = phrase("above|u+pp?[ae]r|اوپر")
const ALL_ROWS = phrase("all|these|above|sab|ye|yeh|tamam|sa+re|u+pp?[ae]r|تمام|سب|یہ|اوپر")
const OFFICIAL = phrase("official|company warranty|آفیشل")

/** The amounts under "Price drop" may be changes, and "non-active" phones are often non-PTA. */
export const HINTS = phrase(
  "non[ -]?activ(?:e|ated)",
  "drop(?:ped)?|down|less|reduced|reduction|(?:in|de)creased?|kami?|izafa|کمی|اضافہ",
)

/** With one of these, a title such as "Pearl iStore dealer rates" is a trader's letterhead. */
const LETTERHEAD = phrase("rates?|prices?|pricing|list|sheet|update|dealers?|ریٹ|لسٹ")
const GREETING = phrase(String.raw`\w*sala+m\w*|[aw]\w*la[iy]kum|aoa|good morning|dated?|السلام`)

/** In words. A shorter line is a heading. */
const SHORTEST_SENTENCE = 6
const SHORTEST_REMARK = 4

function lengthOf(line: Line): number {
  return doubtAbout(line).words.split(" ").length
}

export function namesGoods({ categories }: Statement): boolean {
  return categories.some((handle) => handle !== PHONES)
}

/** In bold, in capitals or before a colon, as only a heading is. */
export function isStyled({ text }: Line): boolean {
  return /^[^\p{L}\d]*\*|:\W*$/u.test(text) || (/\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text))
}

/** It may be a heading, or a remark such as "Samsung rates come tomorrow". */
export function isWordy(line: Line): boolean {
  return !isStyled(line) && lengthOf(line) >= SHORTEST_REMARK
}

/** A sentence or a letterhead that isn't wholly understood, with no word of a cheaper phone. */
export function isProse(line: Line, statement: Statement, isTitle: boolean): boolean {
  const { unknown, names, brands } = statement
  if (warns(statement) || line.column) return false
  if (isTitle && names[0]) return true
  if (namesGoods(statement))
    return lengthOf(line) >= SHORTEST_SENTENCE && (!isStyled(line) || unknown.length > 0)
  if (unknown.length === 0) return false
  if (isTitle && has(line.text, GREETING)) return true
  const isRemark = (isTitle && has(line.text, LETTERHEAD)) || (!isStyled(line) && !brands[0])
  return lengthOf(line) >= (isRemark ? SHORTEST_REMARK : SHORTEST_SENTENCE)
}

/** Its words are understood, but it may not be about the rows below it. `known` holds for those. */
export function isUnsure(line: Line, statement: Statement, known: Facts): boolean {
  const { text } = line
  const { pta_status, condition } = statement.facts
  if ((warns(statement) || namesGoods(statement)) && (has(text, ASIDE) || has(text, ABOVE)))
    return true
  // "For PTA approved, call us" doesn't end "Non-PTA".
  const isAside = has(text, ASIDE) || has(text, INVITATION)
  if (hasLowerValue(known) && !warns(statement) && (pta_status ?? condition) && isAside) return true
  // "Box pack" or "Official" may end it, or may not.
  return (
    lowersValue(known.pta_status) && !pta_status && (condition === "new" || has(text, OFFICIAL))
  )
}

/** For a remark under a list, or on a tab of notes. */
export function closingDoubt(line: Line, statement: Statement): Doubt | undefined {
  if (!warns(statement))
    return namesGoods(statement) || statement.unknown[0] ? doubtAbout(line, [], "most") : undefined
  if (has(line.text, ASIDE) || has(line.text, INVITATION)) return doubtAbout(line, [], "most")
  const isOfRows = hasLowerValue(statement.facts) || has(line.text, ALL_ROWS)
  return doubtAbout(line, [], isOfRows ? undefined : "any")
}
