import type { TaxonomyEntry } from "#contract/taxonomy"
import { latinDigits } from "#contract/text"

/** Spellings that mean one thing, applied to products and to what shoppers type alike. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(\d{1,2}) ?(?:gb)? ?[/+] ?(\d{2,3}) ?(?:gb)?\b/g, " $1gb $2gb "],
  [/\b(\d{1,2}) ?(?:gb)? ?[/+] ?([12]) ?tb\b/g, " $1gb $2tb "],
  [/(?<=[\p{L}\d])\+/gu, " plus "],
  [/\b(?:type|usb)[ -]?c\b/g, " usbc "],
  [/\bi[ -]phone/g, "iphone"],
  [/\b(\d+) ?(?:gb)? ram\b/g, " $1gb "],
]

/**
 * Letters are split from digits, so `iphone15` and `iPhone 15` are the same two words. A capacity and a
 * network stay whole, so that the 12 of `12GB` and the 5 of `5G` are never taken for a model.
 */
const WORD = /\d+ ?[gt]b\b|(?<!\d)[45]g\b|\d+|[\p{L}\p{M}]+/gu

export function wordsOf(text: string): string[] {
  const plain = latinDigits(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
  const spelled = SPELLINGS.reduce((all, [from, to]) => all.replace(from, to), plain)
  return (spelled.match(WORD) ?? []).map((word) => word.replace(" ", ""))
}

export function hasDigit(word: string): boolean {
  return /\d/.test(word)
}

/** What else shoppers call a brand or a category, by its handle. */
const OTHER_NAMES = new Map(
  Object.entries({
    iphone: "apple",
    redmi: "xiaomi mi",
    phone: "mobile mobiles smartphone موبائل فون",
    headphone: "earphones earbuds handsfree handfree headset",
    cover: "case cases pouch کور",
    charger: "adapter چارجر",
  }),
)

export interface SearchText {
  /** In the title's order. */
  title: string[]
  /** Words that find the product without being in its title. */
  other: string[]
}

export function searchTextOf(
  title: string,
  entries: TaxonomyEntry[],
  optionValues: string[],
): SearchText {
  const titleWords = wordsOf(title)
  const names = entries.flatMap(({ handle, name }) => [handle, name, OTHER_NAMES.get(handle) ?? ""])
  const described = [...names, ...optionValues].flatMap(wordsOf)
  const other = [
    ...described,
    ...joinedPairs(titleWords),
    ...bareStorage([...titleWords, ...described]),
  ]
  return { title: titleWords, other: [...new Set(other)] }
}

/** `promax` for "Pro Max". */
function joinedPairs(words: string[]): string[] {
  return words
    .slice(1)
    .map((word, index) => `${words[index]}${word}`)
    .filter((pair) => !hasDigit(pair))
}

/** `256` for 256GB. Nothing smaller than 32, which could as well be a model's number. */
function bareStorage(words: string[]): string[] {
  return words
    .filter((word) => word.endsWith("gb") && parseInt(word) >= 32)
    .map((word) => word.slice(0, -2))
}
