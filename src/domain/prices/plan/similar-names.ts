import { distance } from "fastest-levenshtein"
import { flatMapInSlices } from "../slices"
import type { Brand } from "../words/brands"
import { FACTS, lowersValue, takeFacts } from "../words/facts"
import { SUFFIXES } from "../words/harmless"
import type { NamedProduct, ProductHints, ProductNames } from "./names"

interface NameParts {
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

function partsOf(name: string): NameParts {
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
export class SimilarNames {
  static async of(names: ProductNames): Promise<SimilarNames> {
    const { brands } = names.vocabulary
    const shaped = await flatMapInSlices([...names.byId.values()], (product) => ({
      product,
      ...partsOf(brands.strip(takeFacts(product.title).rest, product.maker)),
    }))
    return new SimilarNames(
      names,
      Map.groupBy(shaped, ({ identity }) => identity),
    )
  }

  private constructor(
    private readonly names: ProductNames,
    private readonly byIdentity: Map<string, (NameParts & { product: NamedProduct })[]>,
  ) {}

  find(name: string, { brand, facts }: ProductHints): NamedProduct | undefined {
    const { brands, categories } = this.names.vocabulary
    const inName = brands.leading(name)?.brand
    const { identity, words } = partsOf(brands.strip(brands.strip(name, brand), inName))
    const goods = categories.inName(name)
    const isWithin = (few: string[], many: string[]): boolean =>
      (/\d/.test(identity) || few.length >= Math.min(2, many.length)) &&
      few.every((word) => many.some((each) => isNear(word, each)))

    return this.byIdentity.get(identity)?.find(({ product, words: own }) => {
      const { maker } = product
      const isOtherKind = FACTS.some(
        (fact) =>
          facts[fact] && lowersValue(product.facts[fact]) && facts[fact] !== product.facts[fact],
      )
      if (isOtherKind || ![brand, inName ?? brand].some((each) => mayBe(each, maker))) return false
      // "Nimbus 15" is nothing like an iPhone 15, but "Samsng A15" is like an A15.
      const theirs =
        !brand && maker && own.length === 0 && /^\d+$/.test(identity)
          ? partsOf(maker.name).words
          : own
      return (isWithin(theirs, words) || isWithin(words, theirs)) && this.names.isIn(product, goods)
    })?.product
  }
}

function mayBe(brand: Brand | undefined, maker: Brand | undefined): boolean {
  if (!brand || !maker || brand.key === maker.key) return true
  return XIAOMI.includes(brand.key) && XIAOMI.includes(maker.key)
}
