import { CATEGORY_NAMES } from "#contract/taxonomy"
import type { Brands } from "../words/brands"
import { takeFacts, type Facts } from "../words/facts"
import { keyOf } from "../words/key"
import type { Heading } from "./entry"

const FILLER =
  /\b(?:new|latest|today'?s?|updated?|all|mobiles?|(?:smart)?phones?|models?|rates?|prices?|list|stock|(?:\w )?series)\b/gi

const OTHER_GOODS = new Set(
  ["Accessories", ...Object.values(CATEGORY_NAMES).filter((name) => name !== "Phones")].map(keyOf),
)

/** Follows the headings down a list, such as `*SAMSUNG*` and `NON PTA`. */
export class Headings {
  #brand: string | undefined
  #facts: Facts = {}
  /** Whether brands stand under "Non-PTA", and not the other way round. */
  #factsAreOuter: boolean | undefined

  constructor(private readonly brands: Brands) {}

  get current(): Heading {
    return { brand: this.#brand, ...this.#facts }
  }

  /** Whether the line was a heading. */
  read(line: string): boolean {
    const { facts, rest } = takeFacts(line)
    const name = keyOf(rest.replace(FILLER, ""))
    const hasFacts = Object.keys(facts).length > 0
    if (this.brands.known(name) || OTHER_GOODS.has(name)) {
      this.#factsAreOuter ??= false
      this.#brand = this.brands.known(name) && name
      this.#facts = { ...(this.#factsAreOuter && this.#facts), ...facts }
      return true
    }
    if (name || !hasFacts) return false
    this.#factsAreOuter ??= true
    this.#facts = facts
    return true
  }
}
