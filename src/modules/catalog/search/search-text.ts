import type { Term } from "#contract/taxonomy"
import { hasDigit, wordsOf } from "./words"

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

export function searchTextOf(title: string, terms: Term[], optionValues: string[]): SearchText {
  const titleWords = wordsOf(title)
  const names = terms.flatMap(({ handle, name }) => [handle, name, OTHER_NAMES.get(handle) ?? ""])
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
