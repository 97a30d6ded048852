import { MONEY_WORDS, parseRupees } from "#contract/money"
import { cutsIn } from "../words/configuration"
import { statesFacts } from "../words/facts"
import { trimEdges } from "../words/text"

const { rupees, thousand, lakh } = MONEY_WORDS
const START = String.raw`(?<![\p{L}\d])`
const END = String.raw`(?![\p{L}\d+]|[.,]\d)`
const NUMBER = String.raw`\d(?:[\d,]*\d)?(?:\.\d+)?`
const SUM = `(?:${rupees} ?)?${NUMBER}(?: ?(?:${thousand}|${lakh}))?(?: ?/[-=]|/(?!\\d))?(?: ?${rupees}(?![. ]*\\d))?`
const UNIT = String.raw`(?! ?(?:mah|w|watts?|mp|hz|mm|m|meters?|inch|[gtm]b)\b| ?%)`

const pattern = (source: string): RegExp => new RegExp(source, "giu")

const AMOUNT = pattern(String.raw`(?<![\p{L}\d+]|\d[.,])${SUM}${END}${UNIT}`)
const LAKHS_AND_THOUSANDS = pattern(String.raw`(\d+) ?${lakh} ?(\d{1,2}) ?${thousand}${END}`)

const labelled = (words: string): RegExp =>
  pattern(String.raw`${START}(?:${words})(?: price| rate| by)?[ :.=@-]*${SUM}${END}`)

const RETAIL = labelled(String.raw`retail|m\.?r\.?p|r\.?r\.?p|rp|market|ریٹیل`)
const COUNTS = pattern(
  String.raw`${START}(?:(?:qty|quantity|moq)[ :.=-]*\d+|stock[ :=]+\d{1,2}|x ?\d{1,2}$|\d{1,4} ?(?:pcs?|pieces?|units?|sets?|left|عدد|پیس))${END}`,
)
const EARLIER = labelled("was|old|previous|prev|last|yesterday|kal|pehle|پہلے")
const CHANGES = [
  labelled("up|down|less|drop(?:ped)?|(?:in|de)c(?:reased?)?|reduced|save|discount|margin|profit"),
  pattern(`${START}${SUM} ?(?:up|down|off|less|kam|zyada|sasta|mehnga|cashback|کم|زیادہ)${END}`),
]
const SIGNED = pattern(String.raw`(?<=^|[ (@=:])[+\p{Dash}]${SUM}${END}`)

const PRICE_LABEL = /(?:[\s@=:.>–—-]|\b(?:price|rate|dealer|dp|now)\b|قیمت|ریٹ)+$/i

/** Less than this, a bare number is part of a name. */
const LEAST_BARE_PRICE = 100
/** "A15 -44500" has a dash before its price. Nobody announces a change as large. */
const LEAST_PRICE_AFTER_MINUS = 15_000

/** A price, with the words before it and after it. */
export interface PastedPrice {
  name: string
  price: string
  remark: string
  afterDash: boolean
  problem?: string
}

export interface PricedLine {
  /** One for each price, as in `Y28 8/128 43500, 8/256 48500`. */
  offers: PastedPrice[]
  /** Counts, changes and other amounts beside the price. */
  asides: string[]
  /** The line without those. */
  rest: string
  /** The aside that is a change of the price. */
  change?: string
}

/** For a line that has no noise in it. With `hasRetail`, a second and higher price is an aside. */
export function splitPrices(line: string, hasRetail = false): PricedLine {
  const asides: string[] = []
  let rest = line
    .replace(LAKHS_AND_THOUSANDS, (_, lakhs, thousands) => `${lakhs * 100 + Number(thousands)}k`)
    .replace(/,(?=\d{4})|(?<=\d{4}|,\d{3}),(?=\d)(?!\d{3}\b)/g, ", ")
  const take = (words: RegExp, isAside: (found: string) => boolean = () => true): void => {
    rest = rest.replace(words, (found) => (isAside(found) ? (asides.push(found), " ") : found))
  }
  take(COUNTS)
  take(EARLIER)
  if (pricesIn(rest.replace(RETAIL, " ")).length > 0) take(RETAIL)
  const others = asides.length
  for (const words of CHANGES) take(words)
  take(SIGNED, (found) => {
    const amount = parseRupees(found.slice(1)) ?? 0
    const isStorage = cutsIn(found.slice(1))[0]?.before === ""
    const isAlone = pricesIn(rest).length === 1
    return !isStorage && !(isAlone && !found.startsWith("+") && amount >= LEAST_PRICE_AFTER_MINUS)
  })
  const change = asides[others]
  rest = trimEdges(rest)
  return { offers: pastedPricesIn(rest, asides, hasRetail), asides, rest, change }
}

function pricesIn(line: string): RegExpExecArray[] {
  const amounts = [...line.matchAll(AMOUNT)].filter(({ 0: amount, index }) => {
    const before = line.slice(0, index)
    const value = parseRupees(amount) ?? 0
    if (before.endsWith("/") && value < 1000) return false
    if (/[^\d/]/.test(amount) || /[@=] ?$/.test(before)) return !isStorageAt(line, index, amount)
    const isYear = /^20[23]\d$/.test(amount)
    return value >= LEAST_BARE_PRICE && !isYear && !isStorageAt(line, index, amount)
  })
  // The first number of "Nokia 105 3500" is the model's.
  return amounts.filter(({ 0: amount, index }, at) => {
    const previous = amounts[at - 1]
    const name = line.slice(previous ? previous.index + previous[0].length : 0, index)
    const couldBeModel = previous ? /^\d{3}$/.test(amount) : /^[\d.]+k?$/i.test(amount)
    const isFirstNumber = !/[\d@=:]/.test(name) && couldBeModel
    const follows = /^[\s\p{L}+]*$/u.test(line.slice(index + amount.length, amounts[at + 1]?.index))
    const hasSize = cutsIn(line.slice(index + amount.length, amounts[at + 1]?.index))[0]
    const isSeparated = previous && !/[,;|]/.test(name)
    return !(
      isFirstNumber &&
      !isSeparated &&
      (hasSize || (amounts[at + 1] && (follows || !previous)))
    )
  })
}

function isStorageAt(line: string, index: number, amount: string): boolean {
  const digits = amount.replace(/\/$/, "")
  const cuts = /^\d{2,4}$/.test(digits)
    ? cutsIn(line.slice(Math.max(0, index - 20), index + digits.length))
    : []
  return cuts.some(({ after }) => !after)
}

function pastedPricesIn(line: string, asides: string[], hasRetail: boolean): PastedPrice[] {
  const prices = pricesIn(line)
  const leadsWithFacts = statesFacts(line.slice(0, prices[0]?.index))
  const endsWithFacts = statesFacts(line.slice(prices.at(-1)?.index))
  // Up to where the words between two prices are about the first.
  const border = leadsWithFacts
    ? /^[^,;|/\d]*[,;|/]/
    : endsWithFacts
      ? /^[^,;|/\d]*?(?:[,;|/]|(?=\S*\d)|$)/
      : /^\s*\([^()]*\)(?=.*[\p{L}\d])|^[^,;|/\d]*(?:[,;|/]|\bor\b)/iu
  const offers: PastedPrice[] = []
  let from = 0
  for (const { 0: price, index } of prices) {
    const between = line.slice(from, index)
    const previous = offers.at(-1)
    const [amount, earlier] = [price, previous?.price].map((each) => parseRupees(each ?? "") ?? NaN)
    const twoPrices = `It has two prices, ${previous?.price} and ${price}.`
    from = index + price.length
    if (previous && !/[\p{L}\d]/u.test(between)) {
      // A second amount with no word before it is a count or a change if it is small.
      const isRetail = hasRetail && Number(amount) > Number(earlier)
      if (isRetail || Number(amount) * 10 <= Number(earlier)) asides.push(price)
      else previous.problem = twoPrices
      continue
    }
    const [remark = ""] = (previous && border.exec(between)) ?? []
    const name = between.slice(remark.length)
    const offer: PastedPrice = {
      name: trimEdges(name.replace(PRICE_LABEL, "")),
      price,
      remark: "",
      afterDash: /\p{Dash} ?$/u.test(name),
    }
    if (previous) previous.remark = trimEdges(remark)
    // In "205000 non PTA 276000" the words can't be about the dearer one.
    const isBackwards = !remark && !leadsWithFacts && !/\d/.test(name) && statesFacts(name)
    if (previous && isBackwards && Number(amount) > Number(earlier)) {
      previous.problem = offer.problem = twoPrices
    }
    offers.push(offer)
  }
  const last = offers.at(-1)
  if (last) last.remark = trimEdges(line.slice(from).replace(/[()[\]]|(?<!\d)\.|\.(?!\d)/g, " "))
  return offers
}
