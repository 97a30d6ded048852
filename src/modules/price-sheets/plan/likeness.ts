import { distance } from "fastest-levenshtein"
import { inTurns } from "../in-turns"
import type { Brand } from "../words/brands"
import { FACTS, isLesser, takeFacts } from "../words/facts"
import { SUFFIXES } from "../words/harmless"
import type { Named, Names, Wanted } from "./names"

interface Shape {
  /** The model's number and its suffixes. Names that differ in these are different phones. */
  identity: string
  words: string[]
}

/** What doesn't make a name another product's. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:[45]g|lte)\b|(?<=\S) \(with[^)]*\)/g, " "],
  // A maker's code, as in "Buds FE R400" and "A165F Galaxy A16".
  [/(?<=\p{L}{2} )(?:sm-)?[a-z]\d{3,4}[a-z]?$|^(?:sm-)?[a-z]\d{3}[a-z] (?=.*\d)/gu, " "],
  [/\+/g, " plus "],
  [/promax/g, " pro max "],
  [/type[ -]?c\b/g, "usb c"],
  [/\bcase\b/g, "cover"],
  [/\b(?:power )?adapt[eo]r\b/g, "charger"],
]
const XIAOMI = ["xiaomi", "/redmi", "poco"]

function shapeOf(name: string): Shape {
  const plain = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), name.toLowerCase())
  const tokens = plain.match(/\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu) ?? []
  const number = tokens.findIndex((token) => /^\d/.test(token))
  const isOwn = (token: string, at: number): boolean =>
    SUFFIXES.has(token) ||
    (number >= 0 && (at === number || (Math.abs(at - number) === 1 && /^\p{L}$/u.test(token))))
  return {
    identity: tokens.filter(isOwn).sort().join(" "),
    words: tokens.filter((token, at) => !isOwn(token, at)),
  }
}

/** The same, but for a slip of the finger. */
export function isNear(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length)
  const letters = (word: string): string => [...word].sort().join("")
  if (shorter < 4) return one === other
  return distance(one, other) <= (shorter < 7 ? 1 : 2) || letters(one) === letters(other)
}

/** Finds the product that a new name may only be another spelling of. */
export class Likeness {
  static async of(names: Names): Promise<Likeness> {
    const { brands } = names.vocabulary
    const shaped = await inTurns([...names.byId.values()], (product) => ({
      product,
      ...shapeOf(brands.strip(takeFacts(product.title).rest, product.maker)),
    }))
    return new Likeness(
      names,
      Map.groupBy(shaped, ({ identity }) => identity),
    )
  }

  private constructor(
    private readonly names: Names,
    private readonly byIdentity: Map<string, (Shape & { product: Named })[]>,
  ) {}

  find(name: string, { brand, facts }: Wanted): Named | undefined {
    const { brands, categories } = this.names.vocabulary
    const inName = brands.leading(name)?.brand
    const { identity, words } = shapeOf(brands.strip(brands.strip(name, brand), inName))
    const goods = categories.inName(name)
    const isWithin = (few: string[], many: string[]): boolean =>
      (/\d/.test(identity) || few.length >= Math.min(2, many.length)) &&
      few.every((word) => many.some((each) => isNear(word, each)))

    return this.byIdentity.get(identity)?.find(({ product, words: own }) => {
      const { maker } = product
      const isOtherKind = FACTS.some(
        (fact) =>
          facts[fact] && isLesser(product.facts[fact]) && facts[fact] !== product.facts[fact],
      )
      if (isOtherKind || ![brand, inName ?? brand].some((each) => mayBe(each, maker))) return false
      // "Nimbus 15" is nothing like an iPhone 15, but "Samsng A15" is like an A15.
      const theirs =
        !brand && maker && own.length === 0 && /^\d+$/.test(identity)
          ? shapeOf(maker.name).words
          : own
      return (isWithin(theirs, words) || isWithin(words, theirs)) && this.names.isIn(product, goods)
    })?.product
  }
}

function mayBe(brand: Brand | undefined, maker: Brand | undefined): boolean {
  if (!brand || !maker || brand.key === maker.key) return true
  return XIAOMI.includes(brand.key) && XIAOMI.includes(maker.key)
}
