import type { Listing } from "../book"
import { inTurns } from "../in-turns"
import type { Brand, Brands } from "../words/brands"
import { FACTS, isLesser, takeFacts, type Facts } from "../words/facts"
import { keyOf, plain } from "../words/key"
import type { Wish } from "./wish"

export interface Named extends Listing {
  maker?: Brand
  /** The key of its title, and of that without its brand. Neither has the `facts`. */
  whole: string
  core: string
  /** Those in its title. */
  facts: Facts
}

/** The shop's products, by the names that a row may call them. */
export class Names {
  readonly byId: Map<string, Named>
  readonly #byWhole: Map<string, Named[]>
  readonly #byCore: Map<string, Named[]>

  static async of(products: Listing[], brands: Brands): Promise<Names> {
    const named = await inTurns(products, (product): Named => {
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
    return new Names(named, brands)
  }

  private constructor(
    products: Named[],
    private readonly brands: Brands,
  ) {
    this.byId = new Map(products.map((product) => [product.id, product]))
    this.#byWhole = Map.groupBy(products, ({ whole }) => whole)
    this.#byCore = Map.groupBy(products, ({ core }) => core)
  }

  find(typed: string, wish: Pick<Wish, "brand" | "brandIsInName" | "facts">): Named[] {
    const { brand, brandIsInName, facts } = wish
    const name = takeFacts(typed).rest
    const isOwn = ({ maker }: Named): boolean => !brand || maker?.key === brand.key
    const isMeant = (product: Named): boolean =>
      FACTS.every((fact) => !isLesser(product.facts[fact]) || product.facts[fact] === facts[fact])
    const exact = (this.#byWhole.get(keyOf(name)) ?? [])
      .filter((product) => isOwn(product) || brandIsInName || !product.maker)
      .filter(isMeant)
    const loose = (this.#byCore.get(keyOf(this.brands.strip(name, brand))) ?? [])
      .filter(isOwn)
      .filter(isMeant)
    const all = [...new Set([...exact, ...loose])]
    // Oppo's "A15" doesn't win over Samsung's "Galaxy A15" by being spelled as the row is.
    const makers = new Set(all.map(({ maker }) => maker?.key))
    const isTitled = (product: Named): boolean => Object.keys(product.facts).length > 0
    return exact.length > 0 && makers.size === 1 && !all.some(isTitled) ? exact : all
  }
}
