// How a line that is no row reads: as a heading, as prose, or as a remark about other rows.
import { PHONES } from "../words/categories"
import { hasLesser, isLesser, type Facts } from "../words/facts"
import { has, phrase } from "../words/key"
import { warns, type Statement } from "../words/statement"
import type { Doubt } from "./entry"
import { doubtAbout, type Line } from "./said"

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
export function isProse(line: Line, said: Statement, isTitle: boolean): boolean {
  const { unknown, names, brands } = said
  if (warns(said) || line.column) return false
  if (isTitle && names[0]) return true
  if (namesGoods(said))
    return lengthOf(line) >= SHORTEST_SENTENCE && (!isStyled(line) || unknown.length > 0)
  if (unknown.length === 0) return false
  if (isTitle && has(line.text, GREETING)) return true
  const isRemark = (isTitle && has(line.text, LETTERHEAD)) || (!isStyled(line) && !brands[0])
  return lengthOf(line) >= (isRemark ? SHORTEST_REMARK : SHORTEST_SENTENCE)
}

/** Its words are understood, but it may not be about the rows below it. `known` holds for those. */
export function isUnsure(line: Line, said: Statement, known: Facts): boolean {
  const { text } = line
  const { pta_status, condition } = said.facts
  if ((warns(said) || namesGoods(said)) && (has(text, ASIDE) || has(text, ABOVE))) return true
  // "For PTA approved, call us" doesn't end "Non-PTA".
  const isAside = has(text, ASIDE) || has(text, INVITATION)
  if (hasLesser(known) && !warns(said) && (pta_status ?? condition) && isAside) return true
  // "Box pack" or "Official" may end it, or may not.
  return isLesser(known.pta_status) && !pta_status && (condition === "new" || has(text, OFFICIAL))
}

/** For a remark under a list, or on a tab of notes. */
export function closingDoubt(line: Line, said: Statement): Doubt | undefined {
  if (!warns(said))
    return namesGoods(said) || said.unknown[0] ? doubtAbout(line, [], "most") : undefined
  if (has(line.text, ASIDE) || has(line.text, INVITATION)) return doubtAbout(line, [], "most")
  const isOfRows = hasLesser(said.facts) || has(line.text, ALL_ROWS)
  return doubtAbout(line, [], isOfRows ? undefined : "any")
}
