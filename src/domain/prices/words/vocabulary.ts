import { LRUCache } from "lru-cache"
import type { TaxonomyEntry } from "#contract/taxonomy"
import { Brands, LONGEST_BRAND, type Brand } from "./brands"
import { Categories } from "./categories"
import { isColor } from "./colors"
import { cutsIn } from "./configuration"
import { hasLowerValue, takeFacts, takeWarnings, withoutCompanions, type Facts } from "./facts"
import {
  FOOTERS,
  isHarmless,
  NEGATIONS,
  PHONE_NUMBER,
  REMARKS,
  SERIES,
  SUFFIXES,
  withoutNoise,
} from "./harmless"
import { has, phrase } from "./text"

/** What a heading, a header or a remark says. Every word of it is accounted for. */
export interface Statement {
  facts: Facts
  brands: Brand[]
  /** Handles. */
  categories: string[]
  /** The words that are neither understood nor harmless. */
  unknown: string[]
  /** Some of those hint at a cheaper phone, or it contradicts itself. */
  isAlarming: boolean
  /** Words that stand where a trader's name would, as in "Bilal Traders". */
  names: string[]
  /** It names a model, such as "A15" or "iPhone 15". */
  hasModel: boolean
}

/** Of a firm, a market or a person, after the name or before it. */
const AFTER_NAME =
  `trader trading communication comunication comm enterprise electronic distributor distribution
  distributer telecom centre center plaza market mall tower arcade bazaar bazar markaz road chowk
  floor son brother bro pvt ltd co corporation agency agencie associate supplier supplie supply digital importer import impex solution venture outlet depot corner collection international zone hub mart point gallery house world palace
  link store shop wholesale wholesaler cell cellular tech technologies bhai sahab sahib sb
  ٹریڈرز کمیونیکیشن ہول سینٹر سنٹر مارکیٹ پلازہ شاپ زون بھائی صاحب`.split(/\s+/)
const BEFORE_NAME = "ask contact call whatsapp rabta regard mr haji dear رابطہ کال".split(" ")
/** After a name in a title, as in "Karim Mobiles". */
const TRADES = /^(?:mobiles?|gadgets|accessories|موبائلز?)$/
const LONGEST_NAME = 3

/** Times, ordinals, counts, percentages and addresses. */
const NUMBERS = phrase(
  String.raw`\d+(?:[:.]\d\d)? ?(?:am|pm|st|nd|rd|th|hrs?|pcs?|k|%)`,
  String.raw`blue area|(?<=(?:shop|office|#|no\.?) ?)[a-z]{1,2}\d+`,
  String.raw`(?:sheet|table|tab|page|list)\d+|[a-z](?:(?: ?[&,/] ?| and )[a-z])*[ -]series|whats ?app`,
)
const MODEL = /^(?:[a-z]{1,2}\d{1,3}[a-z]{0,2}|\d{2,3}[a-z]|\d[a-fh-z])$/
/** Beside an amount, these say that it is not the whole price. */
const PART_PAYMENTS = phrase("month(?:ly)?|week(?:ly)?|daily|extra|profit|margin|bonus|dollars?")
const SPELLED_OUT = /(?<![\p{L}\d])\p{L}(?:[ .]\p{L}){2,}(?![\p{L}\d])/gu
const ARABIC_LETTERS: Record<string, string> = { ي: "ی", ك: "ک", ه: "ہ" }

/** The words that the shop knows: its brands and categories, and those of the trade. */
export class Vocabulary {
  readonly brands: Brands
  readonly categories: Categories
  readonly #recent = new LRUCache<string, Statement>({ max: 1000 })

  constructor(shop: { brands: TaxonomyEntry[]; categories: TaxonomyEntry[] }) {
    this.brands = new Brands(shop.brands)
    this.categories = new Categories(shop.categories)
  }

  /**
   * `known` are the facts that hold already, under which "10/10" adds nothing. Only in a title is
   * "Bilal Mobiles" taken for a trader: further down it could be a brand.
   */
  read(typed: string, known: Facts = {}, isTitle = false): Statement {
    const key = [known.pta_status, known.condition, isTitle, typed].join()
    const statement = this.#recent.get(key) ?? this.#read(typed, known, isTitle)
    this.#recent.set(key, statement)
    return statement
  }

  #read(typed: string, known: Facts, isTitle: boolean): Statement {
    // The words on both sides of a phone number are somebody's name.
    const text = withoutNoise(typed.replace(PHONE_NUMBER, " cell contact "))
      .toLowerCase()
      .replace(/[\u064b-\u065f\u0670]|['’ʼ\u0640]/g, "")
      .replace(/[يكه]/g, (letter) => ARABIC_LETTERS[letter] ?? letter)
      .replace(SPELLED_OUT, (letters) => letters.replace(/[ .]/g, ""))
      .replace(/\b([dtr])\.p\b/g, "$1p")
      .replace(/\bw[./] ?sale/g, "wholesale")
      .replace(/\bi[ -]phone|آئی ?فون/g, "iphone")
    const { facts, rest, isMixed } = takeFacts(text)
    const own = takeWarnings(withoutCompanions(rest, { ...known, ...facts }))
    const hasFacts = Object.keys(facts).length > 0
    const isTaxed = hasFacts && /\b(?:tax|duty)\b/.test(own.rest)
    const isDenied = hasFacts && has(own.rest.replace(/\b(?:shop|sr|s)\W*no\b/, ""), NEGATIONS)

    const plain = own.rest.replace(REMARKS, " ").replace(NUMBERS, " ")
    const { names, rest: nameless } = this.#takeNames(plain, isTitle)
    const { categories, rest: left } = this.categories.take(nameless.replace(NEGATIONS, " "))
    const [cut] = cutsIn(left)
    const sorted = this.#sort(
      withoutColors(wordsIn(cut ? `${cut.before} ${cut.after}` : left), text),
    )
    const size =
      cut && !sorted.hasModel
        ? [cut.ram, cut.storage].flatMap((each) => each?.toLowerCase() ?? [])
        : []
    const isContrary = Boolean(isMixed) || isDenied
    const unknown = [...own.warnings, ...sorted.unknown, ...size]
    return {
      ...sorted,
      facts: isContrary ? {} : facts,
      categories,
      names,
      unknown: isContrary ? wordsIn(text).filter((word) => !/^\d+$/.test(word)) : unknown,
      isAlarming: isContrary || isTaxed || own.warnings.length > 0,
    }
  }

  /** Whether these words, after a model's configuration or its price, change nothing. */
  isRemark(text: string, known: Facts): boolean {
    const rest = withoutCompanions(text, known).replace(REMARKS, " ")
    const isOfModel = (word: string): boolean => SUFFIXES.has(word) || /^(?:\p{L}|\d+)$/u.test(word)
    const words = wordsIn(rest.toLowerCase().replace(/['’]/g, ""))
    return (
      ![NEGATIONS, FOOTERS, PART_PAYMENTS].some((pattern) => has(rest, pattern)) &&
      words.every((word) => isHarmless(word) && !isOfModel(word))
    )
  }

  #takeNames(text: string, isTitle: boolean): { names: string[]; rest: string } {
    const parts = text.split(/([\p{L}\p{M}\d]+)/u)
    const words = parts.filter((_, at) => at % 2 === 1)
    const names: string[] = []
    for (const [at, word] of words.entries()) {
      const after = words.slice(at + 1, at + 1 + LONGEST_NAME)
      const isFirm =
        after.some(isIn(AFTER_NAME)) ||
        words.slice(Math.max(0, at - LONGEST_NAME), at).some(isIn(BEFORE_NAME))
      const isOwn = isHarmless(word) || TRADES.test(word) || this.brands.known(word)
      // "Gadget House" sells phones too, but "Covers, mobiles" are goods.
      const isName =
        isFirm ||
        (isTitle &&
          after.some((each) => TRADES.test(each)) &&
          this.categories.inName(word).length === 0)
      const isMarker = isIn(AFTER_NAME)(word) || isIn(BEFORE_NAME)(word)
      if (isName && !isMarker && !isOwn && !/\d/.test(word)) names.push(word)
      if (isMarker || names.at(-1) === word) parts[2 * at + 1] = " "
    }
    return { names, rest: parts.join("") }
  }

  #sort(words: string[]): Pick<Statement, "brands" | "unknown" | "hasModel"> {
    const brands = new Set<Brand>()
    const others: string[] = []
    let hasModel = false
    for (let at = 0; at < words.length;) {
      const [brand, length] = this.#brandAt(words.slice(at, at + LONGEST_BRAND))
      const word = words[at] ?? ""
      const isNumbered = /^\d{1,3}$/.test(words[at + length] ?? "")
      if (brand) brands.add(brand)
      else if (!MODEL.test(word) && !SERIES.has(word) && !isHarmless(word)) others.push(word)
      hasModel ||= MODEL.test(word) || (Boolean(brand ?? SERIES.has(word)) && isNumbered)
      at += length
    }
    const isOfModel = (word: string): boolean => SUFFIXES.has(word) || /^[45]g$/.test(word)
    const unknown = hasModel ? others.filter((word) => !isOfModel(word)) : others
    return { brands: [...brands], unknown, hasModel }
  }

  #brandAt(words: string[]): [Brand | undefined, length: number] {
    for (let length = words.length; length > 0; length--) {
      const name = words.slice(0, length).join("")
      const brand = this.brands.known(name) ?? this.brands.known(name.replace(/[sز]$/, ""))
      if (brand) return [brand, length]
    }
    return [undefined, 1]
  }
}

/** "Black, Blue" under a model says what there is. "Black" alone may head that colour's prices. */
function withoutColors(words: string[], text: string): string[] {
  const others = words.filter((word) => !isColor(word))
  return words.length - others.length > 1 || /colou?r|available|only/.test(text) ? others : words
}

function isIn(list: string[]): (word: string) => boolean {
  return (word) => list.includes(word.replace(/s$/, ""))
}

function wordsIn(text: string): string[] {
  return (
    text
      .replace(/([a-z]{3,})(?=\d)/g, "$1 ")
      .replace(/\b([a-z])-(?=\d)/g, "$1")
      .match(/[\p{L}\p{M}\d]+/gu) ?? []
  )
}

/** Whether it says that some phones are, or may be, worth less than the ordinary ones. */
export function warns({ facts, isAlarming }: Statement): boolean {
  return isAlarming || hasLowerValue(facts)
}
