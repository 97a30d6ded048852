import { readingsOf, type Readings } from "./readings"
import type { SearchText } from "./search-text"
import { hasDigit, wordsOf } from "./words"

interface Searchable {
  title: string
  text: SearchText
  categories: { handle: string }[]
}

/** Words that shoppers add to a product's name, and that say nothing about which one they want. */
const FILLERS = new Set(["price", "in", "pakistan", "for", "ka", "ki", "the", "with", "buy"])

const WEIGHT = { title: 4, other: 2, sideBySide: 2, phone: 1, spareTitleWord: 0.1 }

export class SearchIndex<Item extends Searchable> {
  readonly #items: Item[]
  readonly #itemsByWord = new Map<string, Set<Item>>()
  readonly #words: string[]

  constructor(items: Item[]) {
    this.#items = items
    for (const item of items) {
      for (const word of [...item.text.title, ...item.text.other]) {
        this.#itemsByWord.set(word, (this.#itemsByWord.get(word) ?? new Set<Item>()).add(item))
      }
    }
    this.#words = [...this.#itemsByWord.keys()]
  }

  /** The items that have every typed word, best first. Equals stay in the order given. */
  search(typed: string): Item[] {
    const words = wordsOf(typed)
    const last = words.at(-1)
    if (!last) return this.#items.filter(({ title }) => title.includes(typed))

    const meant = words.filter((word, at) => at === 0 || !FILLERS.has(word))
    const readings = meant.map((word) => readingsOf(word, this.#words, word === last))
    const found = this.#ranked(readings)
    return found.length > 0 || !hasDigit(last) ? found : this.#withNumberUnfinished(readings, last)
  }

  /** While `iphone 15` is being typed, `iphone 1` should already show something. */
  #withNumberUnfinished(readings: Readings[], digit: string): Item[] {
    if (digit.length > 1) return []
    const numbers = this.#words.filter((word) => /^\d\d$/.test(word) && word.startsWith(digit))
    return this.#ranked([...readings.slice(0, -1), new Map(numbers.map((word) => [word, 1]))])
  }

  #ranked(readings: Readings[]): Item[] {
    const holders = readings.map((each) =>
      [...each.keys()].flatMap((word) => this.#itemsByWord.get(word) ?? []),
    )
    return this.#items
      .filter((item) => holders.every((sets) => sets.some((set) => set.has(item))))
      .map((item) => ({ item, score: score(item, readings) }))
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item)
  }
}

function score({ text, categories }: Searchable, readings: Readings[]): number {
  // "iPhone 15" means the phone before it means a cover for one.
  let total = categories.some(({ handle }) => handle === "phone") ? WEIGHT.phone : 0
  let previous = -1
  let usedTitleWords = 0
  for (const reading of readings) {
    const follows = previous >= 0 && reading.has(text.title[previous + 1] ?? "")
    const place = follows ? previous + 1 : text.title.findIndex((word) => reading.has(word))
    const inTitle = (reading.get(text.title[place] ?? "") ?? 0) * WEIGHT.title
    const elsewhere = Math.max(0, ...text.other.map((word) => reading.get(word) ?? 0))
    total += Math.max(inTitle, elsewhere * WEIGHT.other) + (follows ? WEIGHT.sideBySide : 0)
    if (place >= 0) usedTitleWords++
    previous = place
  }
  return total - (text.title.length - usedTitleWords) * WEIGHT.spareTitleWord
}
