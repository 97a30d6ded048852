import { distance } from "fastest-levenshtein"
import { hasDigit, wordsOf, type SearchText } from "./search-words"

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
  readonly #placesByWord = new Map<string, number[]>()
  readonly #wordsOfLetters: string[]

  constructor(items: Item[]) {
    this.#items = items
    for (const [place, { text }] of items.entries()) {
      for (const word of [...text.title, ...text.other]) {
        const places = this.#placesByWord.get(word)
        if (places) places.push(place)
        else this.#placesByWord.set(word, [place])
      }
    }
    this.#wordsOfLetters = [...this.#placesByWord.keys()].filter((word) => !hasDigit(word))
  }

  has(word: string): boolean {
    return this.#placesByWord.has(word)
  }

  /** Whether these words, two or more, are the whole of some title. */
  isTitle(typed: string): boolean {
    const words = wordsOf(typed)
    const places = (words.length > 1 && this.#placesByWord.get(words.at(-1) ?? "")) || []
    return places.some((place) => {
      const { title } = this.#items[place]!.text
      return title.length === words.length && title.every((word, at) => word === words[at])
    })
  }

  /** Whether some title has these words, side by side. */
  hasInTitle(typed: string): boolean {
    const words = wordsOf(typed)
    const places = this.#placesByWord.get(words.at(-1) ?? "") ?? []
    return places.some((place) =>
      ` ${this.#items[place]?.text.title.join(" ")} `.includes(` ${words.join(" ")} `),
    )
  }

  /** The places of the items that have every typed word, best first. Equals keep their order. */
  search(typed: string): number[] {
    const words = wordsOf(typed)
    const last = words.at(-1)
    if (!last)
      return this.#items.flatMap(({ title }, place) => (title.includes(typed) ? place : []))

    const meant = words.filter((word, at) => at === 0 || !FILLERS.has(word))
    const readings = meant.map((word) => matchWord(word, this.#wordsOfLetters, word === last))
    const found = this.#ranked(readings)
    return found.length > 0 || !hasDigit(last) ? found : this.#withNumberUnfinished(readings, last)
  }

  /** While `iphone 15` is being typed, `iphone 1` should already show something. */
  #withNumberUnfinished(readings: WordMatches[], digit: string): number[] {
    if (digit.length > 1) return []
    const numbers = Array.from({ length: 10 }, (_, next): [string, number] => [digit + next, 1])
    return this.#ranked([...readings.slice(0, -1), new Map(numbers)])
  }

  #ranked(readings: WordMatches[]): number[] {
    // How many of the typed words, from the first on, each item has.
    const held = new Uint16Array(this.#items.length)
    const scored: { place: number; score: number }[] = []
    for (const [at, reading] of readings.entries()) {
      for (const word of reading.keys()) {
        for (const place of this.#placesByWord.get(word) ?? []) {
          if (held[place] !== at || ++held[place] < readings.length) continue
          scored.push({ place, score: score(this.#items[place]!, readings) })
        }
      }
    }
    return scored.sort((a, b) => b.score - a.score || a.place - b.place).map(({ place }) => place)
  }
}

function score({ text, categories }: Searchable, readings: WordMatches[]): number {
  // "iPhone 15" means the phone before it means a cover for one.
  let total = categories.some(({ handle }) => handle === "phone") ? WEIGHT.phone : 0
  let previous = -1
  let usedTitleWords = 0
  for (const reading of readings) {
    const follows = previous >= 0 && reading.has(text.title[previous + 1] ?? "")
    const place = follows ? previous + 1 : text.title.findIndex((word) => reading.has(word))
    const inTitle = (reading.get(text.title[place] ?? "") ?? 0) * WEIGHT.title
    const elsewhere = text.other.reduce((best, word) => Math.max(best, reading.get(word) ?? 0), 0)
    total += Math.max(inTitle, elsewhere * WEIGHT.other) + (follows ? WEIGHT.sideBySide : 0)
    if (place >= 0) usedTitleWords++
    previous = place
  }
  return total - (text.title.length - usedTitleWords) * WEIGHT.spareTitleWord
}

/** Known words that a typed one may stand for, each with how sure that is, up to 1. */
type WordMatches = Map<string, number>

const COMPLETED = 0.6
const CORRECTED = 0.5

/** `known` are the words without digits. */
function matchWord(typed: string, known: string[], stillTyping: boolean): WordMatches {
  // A number is read only as itself: the A15 is not a slip for the A16.
  if (hasDigit(typed)) return new Map([[typed, 1]])
  const completable = stillTyping || typed.length >= 3
  const readings: WordMatches = new Map()
  for (const word of known) {
    if (word === typed) readings.set(word, 1)
    else if (completable && word.startsWith(typed)) readings.set(word, COMPLETED)
  }
  if (readings.size > 0) return readings
  return new Map(known.filter((word) => isTypoOf(typed, word)).map((word) => [word, CORRECTED]))
}

function isTypoOf(typed: string, word: string): boolean {
  if (Math.max(typed.length, word.length) < 4 || typed.length < 3) return false
  const edits = distance(typed, word)
  const swapped = edits === 2 && [...typed].sort().join() === [...word].sort().join()
  return swapped || edits <= (word.length >= 7 && typed.length >= 6 ? 2 : 1)
}
