import { MAX_GRID_ROWS, refuseLength } from "../../files/grid"
import { flatMapInSlices } from "../slices"
import { isColor } from "../words/colors"
import { cutsIn, sizeIn } from "../words/configuration"
import { hasLowerValue, statesFacts, takeFacts } from "../words/facts"
import { FOOTERS, STRUCK_OUT, withoutNoise } from "../words/harmless"
import { has, keyOf, phrase, trimEdges } from "../words/text"
import { warns } from "../words/vocabulary"
import { addDoubt, addDoubts, Headings } from "./headings"
import {
  doubtAbout,
  isStyled,
  MAX_LINE_LENGTH,
  statementOf,
  type Line,
  type ReadContext,
} from "./lines"
import { splitPrices, type PastedPrice, type PricedLine } from "./pasted-line"
import type { RawRow } from "./raw-row"

/** With an empty line after every row. */
const MAX_LINES = 2 * MAX_GRID_ROWS

/** How many lines a model's name may stand above its first price. */
const MODEL_REACH = 8

const DEALER_THEN_RETAIL =
  /^\D*\b(?:dp|dealer|wholesale|trade|cash|price|rate)\b\D*\b(?:r?rp|mrp|retail|credit)\b\D*$/i

interface PastedLine extends Line, PricedLine {
  line: number
  /** Without the chat's noise. */
  words: string
}

/** The model that a line such as `8/256 48500` or `Black 72000` is about. */
interface Above {
  name: string
  size: string
  /** Its words after the configuration. Those of a priced row are not handed down. */
  tail: string
  /** The row that it was priced on. */
  priced?: Line
}

/** Reads a list from a chat, line by line. */
class PastedList {
  readonly headings: Headings
  #above: Above | undefined
  /** A line such as "Model | DP | RP" has said that a second price is the retail one. */
  #hasRetail = false

  constructor(private readonly context: ReadContext) {
    this.headings = new Headings(context)
  }

  parse(text: string, line: number): PastedLine {
    const words = text.length > MAX_LINE_LENGTH ? "" : this.#withoutSerial(withoutNoise(text))
    this.#hasRetail ||= DEALER_THEN_RETAIL.test(words)
    const priced = splitPrices(words, this.#hasRetail)
    const [first, second] = priced.offers
    // "Honor 200" is a model, and so is "200" under "HONOR".
    const isModel = first && !second && /^\d{3}$/.test(first.price) && !this.#hasWords(first.name)
    return { line, text, words, ...priced, ...(isModel && { offers: [] }) }
  }

  read(line: PastedLine, following: PastedLine[]): RawRow[] {
    const { usage } = this.context
    const struck = line.text.slice(0, MAX_LINE_LENGTH).match(STRUCK_OUT) ?? []
    const [first] = line.offers
    if (struck.some((words) => /\p{L}\d|\p{L}{4}/u.test(words)) || (struck[0] && !first)) {
      // What is left of such a line could be taken for the price of the model above.
      const whole = this.parse(line.text.replaceAll("~", ""), line.line)
      if (whole.offers[0] || /\d/.test(whole.words))
        this.#remember(whole.offers[0]?.name ?? whole.words, line)
      else this.headings.hint({ ...line, text: whole.text })
      usage.leave(line, line.text, "It is struck out.")
      return []
    }
    if (!first) return this.#readUnpriced(line, following)
    const next = following[0]?.offers[0]
    const isRetail =
      /^(?:retail|mrp|rrp|rp)\b/i.test(line.words) && next && !this.#isNamed(next.name)
    if (isRetail || !this.#isRow(first, line)) {
      this.#readChatter(line)
      return []
    }
    for (const aside of [...struck, ...line.asides]) usage.leave(line, aside, "Beside the price.")
    return line.offers.map((offer) => this.#entryOf(offer, line))
  }

  #readUnpriced(line: PastedLine, following: PastedLine[]): RawRow[] {
    const { words, rest, change } = line
    if (!keyOf(rest) && line.asides[0]) {
      this.context.usage.leave(line, line.text)
      return []
    }
    const [cut] = cutsIn(rest)
    const isNamed = this.#isNamed(rest)
    const next = following.find(({ offers, rest }) => offers[0] ?? this.#isModel(rest))?.offers[0]
    const leadsPrices = next && !this.#isNamed(next.name) && !change

    if (leadsPrices && (this.#isModel(rest) || (cut && !isNamed && this.#above))) {
      if (isNamed) this.headings.startModel(this.context.vocabulary.brands.leading(rest)?.brand)
      if (warns(statementOf(this.context, words, this.headings.facts))) this.headings.hint(line)
      this.#remember(rest)
      this.context.usage.use(line, line.text, "The model of the lines below")
      return []
    }
    const isPriceless =
      cut && (isNamed || this.#above) && !isStyled(line) && !hasLowerValue(takeFacts(rest).facts)
    if (isPriceless || (change && /\d/.test(rest))) {
      const name = cut ? rest.slice(0, rest.length - cut.after.length) : rest
      const problem = change
        ? `"${change}" is a change, and not a price.`
        : cut?.after
          ? `"${cut.after.replace(/^[@= ]+/, "")}" is not a price.`
          : "The line has no price."
      const entry = this.#entryOf({ name, price: "", remark: "", afterDash: false, problem }, line)
      if (!change) this.headings.mention(line)
      return [entry]
    }
    const { unknown, brands, categories, hasModel } = this.headings.read(line)
    // A heading such as "Non PTA" can stand between a model and its prices.
    const isNewGroup =
      this.#above?.priced && (unknown[0] ?? (isStyled(line) && !statesFacts(words)))
    if (brands[0] || categories[0] || hasModel || isNewGroup) this.#above = undefined
    return []
  }

  /** A line such as "Delivery 250" or "Non PTA (tax 90000)" has an amount, and is no row. */
  #isRow({ name, remark }: PastedPrice, line: PastedLine): boolean {
    const { names, vocabulary } = this.context
    const [cut] = cutsIn(name)
    if (names.knows(name) || (cut && this.#isNamed(name))) return true
    if (has(`${name} ${remark}`, FOOTERS) && !statementOf(this.context, name).hasModel) return false
    const statement = statementOf(this.context, name)
    const isOfGoods = statement.categories.length > 0 && /\d/.test(name)
    if (this.#isNamed(name))
      return statement.hasModel || isOfGoods || !(warns(statement) || isStyled(line))
    if (!this.#above) return Boolean(cut) || (statement.unknown.length > 0 && !warns(statement))
    const { facts, rest } = takeFacts(name)
    const isPlain = !/\p{L}/u.test(rest) || vocabulary.isRemark(rest, facts)
    const differs = statesFacts(`${name} ${remark}`) && !isStyled(line)
    return (
      Boolean(cut) ||
      isColor(rest) ||
      (isPlain
        ? differs || !this.#above.priced || !keyOf(name + remark)
        : !warns(statement) && statement.unknown.length > 0)
    )
  }

  #readChatter(line: PastedLine): void {
    const statement = statementOf(this.context, line.text, this.headings.facts)
    if (warns(statement) || isStyled(line) || statement.categories.length > 0)
      this.headings.read(line)
    else this.context.usage.leave(line, line.text)
  }

  #entryOf(offer: PastedPrice, line: PastedLine): RawRow {
    const { vocabulary } = this.context
    const { name, price, afterDash, problem } = offer
    const above = this.#isNamed(name) ? undefined : this.#above
    if (!above) this.headings.startModel(vocabulary.brands.leading(name)?.brand)

    // In "256 310000, 512 365000 non PTA" the last words are about both.
    const last = line.offers.at(-1)?.remark ?? ""
    const isOwn = offer.remark || statesFacts(name) || offer === line.offers.at(-1)
    const { facts, rest } = takeFacts(isOwn ? offer.remark : last)
    const isIdle = rest && vocabulary.isRemark(rest, { ...this.headings.facts, ...facts })
    if (isIdle && isOwn) this.context.usage.leave(line, rest, "Beside the price.")
    const remark = isOwn ? offer.remark : last
    const own = `${name} ${isIdle && !statesFacts(remark) ? "" : remark}`

    const inherited = above && [
      statesFacts(own) ? takeFacts(above.name).rest : above.name,
      cutsIn(name)[0] ? "" : above.size,
    ]
    const handedDown = above && !above.priced && !statesFacts(own) ? above.tail : ""
    const model = trimEdges([...(inherited ?? []), own, handedDown].join(" "))
    const entry = { line: line.line, cells: { model, ...(price && { price }) }, afterDash, problem }
    this.headings.govern(entry)

    if (above?.priced && !statesFacts(own) && warns(statementOf(this.context, above.tail))) {
      addDoubt([entry], doubtAbout(above.priced, [], "any"))
    }
    if (above && statesFacts(own) && hasLowerValue(takeFacts(own).facts)) this.headings.hint(line)
    if (!above) this.#remember(own, line)
    else if (above.tail && !above.priced)
      this.#above = { ...above, size: sizeIn(name) || above.size }
    else this.#above = { ...above, size: sizeIn(name) || above.size, priced: line }
    return entry
  }

  #remember(words: string, priced?: Line): void {
    const [cut] = cutsIn(words)
    const name = this.#isNamed(words) ? (cut?.before ?? words) : (this.#above?.name ?? "")
    this.#above = { name, size: sizeIn(words), tail: cut?.after ?? "", priced }
  }

  /** Whether the words name a model, and not only a configuration or a colour of the one above. */
  #isNamed(words: string): boolean {
    const { names, vocabulary } = this.context
    const { rest } = takeFacts(cutsIn(words)[0]?.before ?? words)
    if (
      !keyOf(rest) ||
      (/^\d+(?:\.\d)? ?(?:m|meters?|w)\b/i.test(rest) && this.#above && !names.knows(rest))
    )
      return false
    if (/\d/.test(rest) || names.knows(rest)) return true
    if (isColor(rest) || names.isColor(rest)) return false
    return !vocabulary.isRemark(rest, {})
  }

  #isModel(words: string): boolean {
    const name = cutsIn(words)[0]?.before ?? words
    const hasNumber = /\d/.test(name) && !has(name, /\d\/10|%/) && this.#isNamed(words)
    const isLikeOne = (): boolean =>
      name !== words || /^\d{1,3}\b/.test(name) || statementOf(this.context, name).hasModel
    return this.context.names.knows(name) || (hasNumber && isLikeOne())
  }

  #hasWords(name: string): boolean {
    const { brands } = this.context.vocabulary
    return keyOf(brands.strip(name, brands.leading(name)?.brand)) !== ""
  }

  /** "3 Samsung A15" and "3 A15" are numbered. "15 Pro" is not. */
  #withoutSerial(words: string): string {
    const rest = words.replace(/^\d{1,3} /, "")
    const isName = /^[a-z]\d/i.test(rest) || this.context.vocabulary.brands.leading(rest)
    return isName ? rest : words
  }
}

export async function readPasted(text: string, context: ReadContext): Promise<RawRow[]> {
  const texts = text.split("\n", MAX_LINES + 1)
  if (texts.length > MAX_LINES) refuseLength()
  const list = new PastedList(context)
  const lines = await flatMapInSlices([...texts.entries()], ([at, raw]) =>
    raw.trim() ? list.parse(raw.trim(), at + 1) : [],
  )
  const entries = await flatMapInSlices([...lines.entries()], ([at, line]) =>
    list.read(line, lines.slice(at + 1, at + 1 + MODEL_REACH)),
  )
  addDoubts(entries, list.headings.close())
  holdCorrected(entries, lines)
  return entries
}

const CORRECTION = phrase(
  "sorry|correct(?:ion|ed)?|mistake|typo|wrong|instead|cancel(?:led)?|ignore|gh?al[ae]?ti?|غلط",
)

/** A price, among at least five words in a row. */
const PRICED_SENTENCE = /^(?=.*\d[\d,]{3})(?:.*? )?(?:\p{L}{2,}[,.]? (?:[\d,]+ )?){4}\p{L}/u

const MOST_READ = 20

function modelNumbersIn(text: string): string[] {
  return (cutsIn(text)[0]?.before ?? text).match(/(?<![\d,.])\d{1,3}(?![\dk]|[,.]\d)/g) ?? []
}

/** "Sorry, A16 is 48800" further down a chat puts the earlier price of that model in doubt. */
function holdCorrected(entries: RawRow[], lines: { line: number; words: string }[]): void {
  const corrections = lines.filter(
    ({ words }) =>
      has(words, CORRECTION) ||
      (PRICED_SENTENCE.test(words) &&
        cutsIn(words)[0]?.ram &&
        !hasLowerValue(takeFacts(words).facts)),
  )
  for (const { line, words } of corrections.slice(-MOST_READ)) {
    const numbers = modelNumbersIn(words)
    const earlier = entries.filter((entry) => entry.line < line)
    const isNamed = ({ cells: { model = "" } }: RawRow): boolean =>
      modelNumbersIn(model).some((number) => numbers.includes(number)) &&
      sizeIn(model).endsWith(sizeIn(model) && sizeIn(words))
    const isOfLast = numbers.length === 0 && has(words, CORRECTION) && /\d{3}|\dk/i.test(words)
    for (const entry of isOfLast ? earlier.slice(-1) : earlier.filter(isNamed)) {
      entry.problem ??= `Line ${line} seems to correct this price. Change it in the list, or in the table.`
    }
  }
}
