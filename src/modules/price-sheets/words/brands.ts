import { BRAND_NAMES, type Term } from "#contract/taxonomy"
import { keyOf } from "./key"
import { withRecent } from "./recent"

/** What else a brand is called. A series counts only if all of the brand's phones are in it. */
const ALSO: Record<string, string[]> = {
  samsung: ["Galaxy"],
  iphone: ["Apple", "Apple iPhone"],
  "google-pixel": ["Google", "Pixel"],
  redmi: ["Xiaomi Redmi", "Mi Redmi"],
}

/** Under these headings "A15" is not Samsung's, even in a shop that sells none of their phones. */
const OTHER_MAKERS = "Xiaomi Poco Nokia HMD OnePlus Motorola ZTE Sony LG TCL QMobile Dcode"

const LONGEST_NAME = 3

/** A brand that the shop doesn't have yet has no handle. */
export interface Brand {
  key: string
  name: string
  handle?: string
}

export class Brands {
  readonly #byKey = new Map<string, Brand>()
  readonly #byHandle: Map<string | null, Brand>

  constructor(terms: Term[]) {
    const own = terms.map(({ handle, name }) => ({ handle, name, key: `/${handle}` }))
    this.#byHandle = new Map(own.map((brand) => [brand.handle, brand]))
    const standard: Record<string, string> = BRAND_NAMES
    // Later names win, so that a shop's own "Apple" is not its "iPhone".
    for (const name of OTHER_MAKERS.split(" ")) this.#add(name, { key: keyOf(name), name })
    for (const brand of own) {
      const names = [brand.handle, standard[brand.handle] ?? "", ...(ALSO[brand.handle] ?? [])]
      for (const name of names) this.#add(name, brand)
    }
    for (const brand of own) this.#add(brand.name, brand)
  }

  known(name: string): Brand | undefined {
    return this.#byKey.get(keyOf(name))
  }

  /** The brand in a cell. Xiaomi makes the Redmi 13, and also a Xiaomi 13. */
  named(name: string, model: string): Brand {
    const brand = this.known(name) ?? { key: keyOf(name), name }
    const redmi = this.known("Redmi")
    const isRedmi = brand.key === "xiaomi" && this.leading(model)?.brand === redmi
    return (isRedmi && redmi) || brand
  }

  withHandle(handle: string | null): Brand | undefined {
    return this.#byHandle.get(handle)
  }

  /** The brand that a name starts with, and the words after it. */
  readonly leading = withRecent((name): { brand: Brand; rest: string } | undefined => {
    const words = name.split(/(?<=[\s-])|(?<=^(?:iphone|pixel|galaxy|redmi))(?=\d)/i)
    for (let count = Math.min(LONGEST_NAME, words.length); count > 0; count--) {
      const brand = this.known(words.slice(0, count).join(""))
      if (brand) return { brand, rest: words.slice(count).join("") }
    }
    return undefined
  })

  /** A name without its own brand's leading words: "Samsung Galaxy A15" is "A15". */
  strip(name: string, brand: Brand | undefined): string {
    const start = this.leading(name)
    if (start && start.brand.key === brand?.key) return this.strip(start.rest, brand)
    const own = `${brand?.name} `.toLowerCase()
    return brand && name.toLowerCase().startsWith(own) ? name.slice(own.length) : name
  }

  #add(name: string, brand: Brand): void {
    if (keyOf(name)) this.#byKey.set(keyOf(name), brand)
  }
}
