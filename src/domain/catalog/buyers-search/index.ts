import type { SearchReading, Sort, Understood } from "#contract/catalog"
import type { TaxonomyEntry } from "#contract/taxonomy"
import type { IndexEntry, Offer } from "../row"
import { SearchIndex } from "../search"
import { wordsOf } from "../search-words"
import { partsOf, type Part } from "./parts"
import { Vocabulary } from "./vocabulary"

type OfferTest = (offer: Offer, entry: IndexEntry) => boolean

export interface Found extends SearchReading {
  /** Of the products, best first. */
  places: number[]
  /** Without it, every offer of theirs is wanted. */
  holds?: OfferTest
  /** Those that may name a variant. */
  words?: string[]
  sort?: Sort
}

export const NOTHING_READ: SearchReading = { understood: {}, chips: [], left_out: [] }

/** Of the searches that "oppo or vivo" and the like stand for. */
const MOST_ALTERNATIVES = 8

/** Reads a search as a buyer words it, and finds what matches all of it, or else the most. */
export class BuyersSearch {
  readonly #entries: IndexEntry[]
  readonly #index: SearchIndex<IndexEntry>
  readonly #vocabulary: Vocabulary

  constructor(entries: IndexEntry[], brands: TaxonomyEntry[]) {
    this.#entries = entries
    this.#index = new SearchIndex(entries)
    this.#vocabulary = new Vocabulary(brands)
  }

  /** `allows` is what the list's own filters say, which are never left out. */
  find(q: string, allows: OfferTest): Found {
    const sides = q.split(/ (?:or|ya|vs\.?|versus|یا) /i)
    const areModels =
      sides.length > 1 &&
      sides.every((side) =>
        partsOf(side, this.#vocabulary, this.#index).some(({ words }) => /\d/.test(String(words))),
      )
    if (!areModels) return this.#findOne(q, allows)
    // "A15 or A16" is two searches.
    const each = sides.map((side) => this.#findOne(side, allows))
    const entries = each.map(({ places }) => new Set(places.map((place) => this.#entries[place])))
    const ranked = each
      .flatMap(({ places }) => places.map((place, rank) => ({ place, rank })))
      .sort((a, b) => a.rank - b.rank)
    return {
      ...NOTHING_READ,
      places: [...new Set(ranked.map(({ place }) => place))],
      holds: (offer, entry) =>
        each.some(({ holds }, at) => entries[at]?.has(entry) && (holds?.(offer, entry) ?? true)),
      words: each.flatMap(({ words = [] }) => words),
      left_out: each.flatMap(({ left_out }) => left_out),
    }
  }

  #findOne(q: string, allows: OfferTest): Found {
    const parts = partsOf(q, this.#vocabulary, this.#index)
    // A product is found by its own name, whatever else its words could mean.
    if (parts.length === 0 || this.#index.isTitle(q))
      return { ...NOTHING_READ, places: this.#index.search(q) }

    const isMet = (wanted: Part[], places: number[]): boolean => {
      const holds = allHold(wanted)
      return places.some((place) => {
        const entry = this.#entries[place]!
        return entry.offers.some((offer) => allows(offer, entry) && (holds?.(offer, entry) ?? true))
      })
    }
    const places = this.#matching(parts)
    const kept = isMet(parts, places)
      ? parts
      : nearestTo(parts, (some) => isMet(some, this.#matching(some)))
    const dropped = parts.filter((part) => !kept.includes(part))
    const understood = Object.assign({}, ...kept.map(({ filters }) => filters)) as Understood
    const missed = dropped.find(({ filters }) => filters?.max_price ?? filters?.min_price)?.filters
    return {
      places: kept === parts ? places : this.#matching(kept),
      holds: allHold(kept),
      words: kept.flatMap(({ words = [] }) => words.flatMap(wordsOf)),
      sort: understood.sort ?? (missed && (missed.max_price ? "price_asc" : "price_desc")),
      understood,
      chips: kept.flatMap((part) =>
        part.label && part.filters
          ? { label: part.label, without: typedOf(parts.filter((each) => each !== part)) }
          : [],
      ),
      left_out: dropped.flatMap(({ label }) => label ?? []),
    }
  }

  /** The places of the products that have the words. */
  #matching(parts: Part[]): number[] {
    const prefers = parts.find((part) => part.prefers)?.prefers
    const named = this.#named(
      parts
        .toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0))
        .flatMap(({ words }) => (words ? [words] : [])),
    )
    if (!prefers) return named ?? [...this.#entries.keys()]
    // The words of "a15 cover" may name a phone that the cover is marked as fitting.
    const ids = new Set(named?.map((place) => this.#entries[place]?.id))
    const fitting =
      ids.size > 0
        ? [...this.#entries.keys()].filter((place) =>
            this.#entries[place]?.fits.some((id) => ids.has(id)),
          )
        : []
    const places = [...new Set([...(named ?? this.#entries.keys()), ...fitting])]

    const { true: first = [], false: others = [] } = Object.groupBy(
      places,
      (place) => `${prefers(this.#entries[place]!)}` as const,
    )
    return [...first, ...others]
  }

  /** `undefined` without any words. */
  #named(words: string[][]): number[] | undefined {
    if (words.length === 0) return undefined
    const searches = words.reduce(
      (starts, choices) =>
        starts
          .flatMap((start) => choices.map((word) => `${start} ${word}`))
          .slice(0, MOST_ALTERNATIVES),
      [""],
    )
    const [first = [], ...others] = searches.map((search) => this.#index.search(search))
    return others.length > 0 ? [...new Set([first, ...others].flat())] : first
  }
}

function allHold(parts: Part[]): OfferTest | undefined {
  const tests = parts.flatMap(({ holds }) => holds ?? [])
  return tests.length > 0
    ? (offer, entry): boolean => tests.every((test) => test(offer, entry))
    : undefined
}

/** Keeps each part in turn that still leaves a match. Gives them all if nothing is near. */
function nearestTo(parts: Part[], hasMatch: (parts: Part[]) => boolean): Part[] {
  const kept = parts.reduce<Part[]>(
    (some, part) => (hasMatch([...some, part]) ? [...some, part] : some),
    [],
  )
  // "Pro" alone is nothing like a "poco x6 pro".
  return kept.some(({ filters }) => filters) || kept.length * 2 >= parts.length ? kept : parts
}

function typedOf(parts: Part[]): string {
  return parts.flatMap(({ typed }) => typed || []).join(" ")
}
