import { describePrice, type Sort, type Understood } from "#contract/catalog"
import { CONDITION_LABELS, PTA_LABELS, USED_CONDITIONS } from "#contract/product"
import { plainDigits } from "#contract/text"
import { takeFacts } from "../../prices/words/facts"
import { passes } from "../filters"
import type { IndexEntry, Offer } from "../row"
import type { SearchIndex } from "../search"
import { wordsOf } from "../search-words"
import { takeBudget } from "./budget"
import { takeCapacities, type Capacity } from "./capacities"
import { PHONES, type Goods, type Meaning, type Vocabulary } from "./vocabulary"

/** One thing that a search asks for. */
export interface Part {
  /** A part without one was not typed, and only follows from the others. */
  label?: string
  /** Words that ask for it again. */
  typed: string
  filters?: Understood
  /** Any one of these has to be among a product's words. */
  words?: string[]
  /** Where those stood in the search. */
  at?: number
  holds?: (offer: Offer, entry: IndexEntry) => boolean
  /** Those that it is true of come first. */
  prefers?: (entry: IndexEntry) => boolean
}

type Index = SearchIndex<IndexEntry>

/** Below this, a budget is not for a phone. */
const CHEAPEST_PHONE = 10_000

const RESPELLINGS: [RegExp, string][] = [
  [/\bold\b/, "used"],
  [/\b(sa?b|m[ae]i?n?) se\b/g, "$1"],
  [/\b(?:not|no) used\b|\b(?:used|puran[aei]) n[ah]+in?\b/, "new"],
  [/(?<=\d) ?watts?\b/g, "w"],
  [/(?<=\b[a-z])o(?=\d)/g, "0"],
  [/\b(?:10|[7-9]) ?\/ ?10\b/, " "],
]

/** The parts of a search, those first that a buyer would least like to go without. */
export function partsOf(q: string, vocabulary: Vocabulary, index: Index): Part[] {
  const plain = plainDigits(q).toLowerCase().replace(/\s+/g, " ")
  const {
    facts,
    rest: unmarked,
    isMixed,
  } = takeFacts(RESPELLINGS.reduce((text, [from, to]) => text.replace(from, to), plain))
  const { capacities, rest: unsized } = takeCapacities(unmarked, index)
  const tokens = wordsOf(plain)
  const isBesideItsName = (at: number): boolean =>
    [tokens.slice(Math.max(at - 1, 0), at + 1), tokens.slice(at, at + 2)].some(
      (pair) => (pair.length > 1 || tokens.length === 1) && index.hasInTitle(pair.join(" ")),
    )
  const isName = (number: string): boolean =>
    isBesideItsName(tokens.indexOf(number)) || /^20[23]\d$/.test(number) || /bank|بینک/.test(plain)
  const { budget, rest } = takeBudget(unsized, isName)
  const read = readWords(rest, vocabulary, index)

  const price = describePrice(budget)
  const { pta_status, condition } = isMixed ? {} : facts
  const ofPhones = [
    pta_status && filterPart(PTA_LABELS[pta_status], { pta: [pta_status] }),
    condition &&
      filterPart(CONDITION_LABELS[condition], {
        condition: condition === "used" ? USED_CONDITIONS : [condition],
      }),
  ].flatMap((part) => part ?? [])
  const goods = goodsParts(
    read.flatMap(({ meaning }) => (meaning.is === "goods" ? meaning.goods : [])),
  )
  const meansPhones =
    goods.length === 0 &&
    (ofPhones.length > 0 ||
      read.some(({ meaning }) => meaning.is === "sort") ||
      (budget.max_price ?? budget.min_price ?? 0) >= CHEAPEST_PHONE)
  return [
    ...goods,
    ...brandParts(read),
    ...wordParts(read, true),
    ...(meansPhones ? [implied(goodsPart([PHONES]))] : []),
    ...ofPhones,
    ...(price ? [filterPart(price, budget)] : []),
    ...capacities.map(capacityPart),
    // A slip, or a word of the sentence that only looks like the start of a name.
    ...wordParts(read, false),
    ...read.flatMap(({ typed, meaning }): Part | [] => {
      if (meaning.is === "sort")
        return { label: SORT_LABELS[meaning.sort], typed, filters: { sort: meaning.sort } }
      return meaning.is === "sale" ? filterPart("On sale", { on_sale: true }) : []
    }),
  ]
}

const SORT_LABELS: Partial<Record<Sort, string>> = {
  price_asc: /* i18n */ "Cheapest",
  price_desc: /* i18n */ "Most expensive",
}

function filterPart(label: string, filters: Understood): Part {
  return { label, typed: label, filters, holds: (offer) => passes(offer, filters) }
}

function capacityPart({ kind, size }: Capacity): Part {
  const label = kind === "ram" ? `${size} RAM` : `${size} storage`
  // A used phone or a memory card may have its size in its name alone.
  const holds: Part["holds"] = (offer, { text }) =>
    offer[kind] ? offer[kind] === size : [...text.title, ...text.other].includes(size.toLowerCase())
  return { label, typed: label, filters: { [kind]: [size] }, holds }
}

function wordParts(read: ReadWord[], known: boolean): Part[] {
  return read.flatMap(({ typed, meaning, isKnown }, at) =>
    meaning.is === "word" && (isKnown || meaning.words[0] !== typed) === known
      ? { label: typed, typed, at, words: meaning.words }
      : [],
  )
}

function implied(part: Part): Part {
  return { ...part, label: undefined, typed: "" }
}

function goodsPart(all: Goods[]): Part {
  const isNamed = ({ named }: Goods, { title, categories }: IndexEntry): boolean =>
    named?.test([title, ...categories.map(({ name }) => name)].join(" ").toLowerCase()) ?? false
  const isIn = ({ category, isPart }: Goods, { categories }: IndexEntry): boolean =>
    !isPart && categories.some(({ handle }) => handle === category)
  const label = [...new Set(all.map((each) => each.label))].join(" or ")
  const category = [...new Set(all.flatMap((each) => each.category ?? []))]
  return {
    ...{ label, typed: label, filters: category.length > 0 ? { category } : {} },
    holds: (_, entry) => all.some((each) => isIn(each, entry) || isNamed(each, entry)),
    prefers: ({ title }) => all.some(({ named }) => named?.test(title.toLowerCase())),
  }
}

/** A "mobile cover" is a cover. */
function goodsParts(named: Goods[]): Part[] {
  const others = named.filter((each) => each !== PHONES)
  const all = [...new Set(others.length > 0 ? others : named)]
  const wider = all.flatMap(({ isPart, category, label }) => (isPart ? { category, label } : []))
  if (all.length === 0) return []
  return [goodsPart(all), ...(wider.length > 0 ? [implied(goodsPart([...all, ...wider]))] : [])]
}

/** A brand is looked for as a word, so that it also finds the covers that have it in their names. */
function brandParts(all: ReadWord[]): Part[] {
  const read = all.filter(({ meaning }) => meaning.is !== "filler")
  const named = read.flatMap(({ meaning, typed, isKnown }, at) => {
    const isRuledOut = read[at + 1]?.meaning.is === "not" || read[at - 1]?.meaning.is === "except"
    return meaning.is === "brand"
      ? { ...meaning.brand, isRuledOut, word: isKnown ? typed : meaning.brand.name }
      : []
  })
  const brands = [...new Map(named.map((each) => [each.handle, each])).values()]
  const wanted = brands.filter(({ isRuledOut }) => !isRuledOut)
  const others = brands
    .filter(({ isRuledOut }) => isRuledOut)
    .map(({ name, handle }): Part => {
      return {
        label: `Not ${name}`,
        typed: `except ${name}`,
        filters: {},
        holds: (_, { brand }) => brand?.handle !== handle,
      }
    })
  if (wanted.length === 0) return others
  const label = wanted.map(({ name }) => name).join(" or ")
  const filters = { brand: wanted.map(({ handle }) => handle) }
  return [
    { label, typed: label, filters, at: -1, words: wanted.map(({ word }) => word) },
    ...others,
  ]
}

interface ReadWord {
  typed: string
  meaning: Meaning
  /** Whether some product has it. */
  isKnown: boolean
}

const LONGEST_PHRASE = 3

function readWords(text: string, vocabulary: Vocabulary, index: Index): ReadWord[] {
  const tokens = text.replace(/\b(?:type|usb)[ -]?c\b/g, "usbc").match(/[\p{L}\p{M}\d]+\+?/gu) ?? []
  const read: ReadWord[] = []
  while (tokens.length > 0) {
    for (let count = Math.min(LONGEST_PHRASE, tokens.length); count > 0; count--) {
      const words = tokens.slice(0, count)
      const typed = words.join(" ")
      const isKnown = wordsOf(typed).every((word) => index.has(word))
      let meaning = vocabulary.exactly(words) ?? (isKnown ? undefined : vocabulary.roughly(words))
      // Two words that only sound like one are as a rule two, such as "oppo a".
      if (
        count > 1 &&
        !vocabulary.exactly(words) &&
        words.some((word) => index.has(word) || word.length < 2)
      )
        meaning = undefined
      if (count === 1 && !isKnown && /^20[23]\d$/.test(typed)) meaning = { is: "filler" }
      if (!meaning && count > 1) continue
      read.push({ typed, isKnown, meaning: meaning ?? { is: "word", words: [typed] } })
      tokens.splice(0, count)
      break
    }
  }
  return read
}
