import type { LookupProduct, PriceLookup } from "../lookup"
import { MAX_CELL_LENGTH } from "../../files/grid"
import { flatMapInSlices } from "../slices"
import type { Brand } from "../words/brands"
import { PHONES } from "../words/categories"
import { cutsIn } from "../words/configuration"
import { FACTS, lowersValue, takeFacts, type Facts } from "../words/facts"
import { withoutNoise } from "../words/harmless"
import { keyOf, memoize, plain } from "../words/text"
import type { Vocabulary } from "../words/vocabulary"

export interface NamedProduct extends LookupProduct {
  maker?: Brand
  /** The key of its title, and of that without its brand. Neither has the `facts`. */
  whole: string
  core: string
  /** Those in its title. */
  facts: Facts
}

/** What a row says of its product, besides the name. */
export interface ProductHints {
  brand?: Brand
  /** The brand is only the name's first word, as in a Spigen "iPhone 15 Case". */
  brandIsInName?: boolean
  /** The names of the brands that it may be of. */
  among?: string[]
  /** The handles of the categories that it may be in. Empty for any. */
  categories?: string[]
  facts: Facts
}

/** "Power Bank 10000mAh" is a "10000 mAh Power Bank", and Type-C is USB-C. */
const sortedWords = memoize((name): string => {
  const plain = name
    .toLowerCase()
    .replace(/type[ -]?c\b/, "usb c")
    .replaceAll("+", " plus ")
  return (plain.match(/\d+|[\p{L}\p{M}]+/gu) ?? []).sort().join(" ")
})

/** The shop's products, by the names that a row may call them. */
export class ProductNames {
  readonly byId: Map<string, NamedProduct>
  readonly byHandle: Map<string, NamedProduct>
  readonly #byWhole: Map<string, NamedProduct[]>
  readonly #byCore: Map<string, NamedProduct[]>
  /** Of accessories only, whose words come in any order. */
  readonly #byWords: Map<string, NamedProduct[]>
  readonly #colors: Set<string>

  static async of(
    { products, colors }: Pick<PriceLookup, "products" | "colors">,
    vocabulary: Vocabulary,
  ): Promise<ProductNames> {
    const { brands } = vocabulary
    const named = await flatMapInSlices(products, (product): NamedProduct => {
      const { facts, rest } = takeFacts(plain(product.title))
      const maker = brands.withHandle(product.brand) ?? brands.leading(rest)?.brand
      return {
        ...product,
        maker,
        facts,
        whole: keyOf(rest),
        core: keyOf(brands.strip(rest, maker)),
      }
    })
    return new ProductNames(named, colors, vocabulary)
  }

  private constructor(
    products: NamedProduct[],
    colors: string[],
    readonly vocabulary: Vocabulary,
  ) {
    this.#colors = new Set(colors.flatMap((color) => [color, ...color.split(" ")]).map(keyOf))
    this.byId = new Map(products.map((product) => [product.id, product]))
    this.byHandle = new Map(products.map((product) => [product.handle, product]))
    this.#byWhole = Map.groupBy(products, ({ whole }) => whole)
    this.#byCore = Map.groupBy(products, ({ core }) => core)
    const accessories = products.filter(
      ({ categories }) => categories[0] && !categories.includes(PHONES),
    )
    this.#byWords = Map.groupBy(accessories, ({ title }) => sortedWords(title))
  }

  /** Whether any product of any brand is called so, with or without a configuration. */
  knows(typed: string): boolean {
    const { brands } = this.vocabulary
    return [typed, cutsIn(typed)[0]?.before ?? ""].some((each) => {
      const name = takeFacts(each).rest
      const core = brands.strip(name, brands.leading(name)?.brand)
      return keyOf(core) && (this.#byWhole.has(keyOf(name)) || this.#byCore.has(keyOf(core)))
    })
  }

  /** A colour of the shop's, or one word of it, as "Desert" is. */
  isColor(words: string): boolean {
    return this.#colors.has(keyOf(words)) && !this.vocabulary.brands.known(words)
  }

  accessoryCalled(line: string): NamedProduct | undefined {
    const same = this.#byWhole.get(keyOf(withoutNoise(line.slice(0, MAX_CELL_LENGTH))))
    return same?.find(({ categories }) => categories[0] && !categories.includes(PHONES))
  }

  /** A power bank among the shop's gadgets is a "power bank" by its name too. */
  isIn(product: LookupProduct, wanted: string[] = []): boolean {
    const fits = (handle: string): boolean => wanted.includes(handle)
    return (
      wanted.length === 0 ||
      product.categories.some(fits) ||
      this.vocabulary.categories.inName(product.title).some(fits)
    )
  }

  find(
    typed: string,
    { brand, brandIsInName, among, categories, facts }: ProductHints,
  ): NamedProduct[] {
    const name = takeFacts(typed).rest
    const keys = among?.map((each) => this.vocabulary.brands.named(each, name).key)
    const isOwn = ({ maker }: NamedProduct): boolean =>
      brand ? maker?.key === brand.key : !keys || keys.includes(maker?.key ?? "")
    const isMeant = (product: NamedProduct): boolean =>
      FACTS.every(
        (fact) => !lowersValue(product.facts[fact]) || product.facts[fact] === facts[fact],
      ) && this.isIn(product, categories)
    const exact = (this.#byWhole.get(keyOf(name)) ?? this.#byWords.get(sortedWords(name)) ?? [])
      .filter((product) => isOwn(product) || brandIsInName || !product.maker)
      .filter(isMeant)
    const loose = (this.#byCore.get(keyOf(this.vocabulary.brands.strip(name, brand))) ?? [])
      .filter(isOwn)
      .filter(isMeant)
    const all = [...new Set([...exact, ...loose])]
    // Oppo's "A15" doesn't win over Samsung's "Galaxy A15" by being spelled as the row is.
    const makers = new Set(all.map(({ maker }) => maker?.key))
    const isTitled = (product: NamedProduct): boolean => Object.keys(product.facts).length > 0
    return exact.length > 0 && makers.size === 1 && !all.some(isTitled) ? exact : all
  }
}
