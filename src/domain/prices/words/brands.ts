import { BRAND_NAMES, type TaxonomyEntry } from "#contract/taxonomy"
import { keyOf, memoize, trimEdges } from "./text"

/** What else a brand is called. A series counts only if all of the brand's phones are in it. */
export const OTHER_BRAND_NAMES: Record<string, string[]> = {
  samsung: ["Galaxy", "Sam", "سام سنگ", "سیم سنگ", "گلیکسی"],
  iphone: ["Apple", "Apple iPhone", "Aifon", "آئی فون", "ایپل"],
  "google-pixel": ["Google", "Pixel", "گوگل", "پکسل"],
  redmi: ["Xiaomi Redmi", "Mi Redmi", "ریڈمی"],
  sparkx: ["Sparx", "اسپارکس"],
  infinix: ["انفینکس", "انفنکس"],
  realme: ["ریئلمی", "رئیل می", "ریل می"],
  tecno: ["Techno", "Tekno", "ٹیکنو"],
  vivo: ["ویوو", "ویو"],
  honor: ["آنر"],
  oppo: ["اوپو"],
  itel: ["آئی ٹیل"],
  huawei: ["Hawawi", "ہواوے"],
}

/** Under these headings "A15" is not Samsung's, even in a shop that sells none of their phones. */
const OTHER_MAKERS = [
  ...["Poco", "HMD", "OnePlus", "Motorola", "ZTE", "Nubia", "Sony", "LG", "TCL", "Lenovo", "Asus"],
  ...["QMobile", "Dcode", "Villaon", "Vgo Tel", "Anker", "Baseus", "JBL", "Ronin", "Audionic"],
].map((name) => [name])

const OTHERS = [...OTHER_MAKERS, ["Xiaomi", "Mi", "شاؤمی", "شیاؤمی"], ["Nokia", "نوکیا"]]

/** Xiaomi makes a Xiaomi 13 and a Redmi 13, but these are only ever a Redmi's names. */
const REDMI_MODEL = /^(?:redmi|note|\d+c\b|a ?\d)/i

/** In words. */
export const LONGEST_BRAND = 3

/** A brand that the shop doesn't have yet has no handle. */
export interface Brand {
  key: string
  name: string
  handle?: string
}

export class Brands {
  readonly #byKey = new Map<string, Brand>()
  readonly #byHandle: Map<string | null, Brand>

  constructor(entries: TaxonomyEntry[]) {
    const own = entries.map(({ handle, name }) => ({ handle, name, key: `/${handle}` }))
    this.#byHandle = new Map(own.map((brand) => [brand.handle, brand]))
    const standard: Record<string, string> = BRAND_NAMES
    // Later names win, so that a shop's own "Apple" is not its "iPhone".
    for (const [name = "", ...also] of OTHERS) {
      const brand = { key: keyOf(name), name }
      for (const each of [name, ...also]) this.#add(each, brand)
    }
    for (const brand of own) {
      const names = [
        brand.handle,
        standard[brand.handle] ?? "",
        ...(OTHER_BRAND_NAMES[brand.handle] ?? []),
      ]
      for (const name of names) this.#add(name, brand)
    }
    for (const brand of own) this.#add(brand.name, brand)
  }

  known(name: string): Brand | undefined {
    return this.#byKey.get(keyOf(name))
  }

  /** The brand in a cell or a heading, for this model. */
  named(name: string, model: string): Brand {
    const brand = this.known(name) ?? { key: keyOf(name), name }
    const isRedmi = brand.key === "xiaomi" && REDMI_MODEL.test(model)
    return (isRedmi && this.known("Redmi")) || brand
  }

  withHandle(handle: string | null): Brand | undefined {
    return this.#byHandle.get(handle)
  }

  /** The brand that a name starts with, and the words after it. */
  readonly leading = memoize((name): { brand: Brand; rest: string } | undefined => {
    const words = name.split(/(?<=[\s-])|(?<=^(?:iphone|pixel|galaxy|redmi))(?=\d)/i)
    for (let count = Math.min(LONGEST_BRAND, words.length); count > 0; count--) {
      const brand = this.known(words.slice(0, count).join(""))
      const rest = words.slice(count).join("")
      if (brand) return { brand: this.named(brand.name, rest), rest }
    }
    return undefined
  })

  /** A name without its own brand's leading words: "Samsung Galaxy A15" is "A15". */
  strip(name: string, brand: Brand | undefined): string {
    const start = this.leading(name)
    if (start && start.brand.key === brand?.key) return this.strip(trimEdges(start.rest), brand)
    const own = `${brand?.name} `.toLowerCase()
    return brand && name.toLowerCase().startsWith(own) ? name.slice(own.length) : name
  }

  /** A new product's name: "105" is "Nokia 105", and "Pixel 9" is "Google Pixel 9". */
  titleOf(name: string, brand: Brand | undefined): string {
    if (brand?.handle === "iphone") name = name.replace(/^apple (?=iphone)/i, "")
    if (!brand || ` ${name} `.toLowerCase().includes(` ${brand.name} `.toLowerCase())) return name
    const bare = this.strip(name, brand)
    if (brand.handle === "iphone")
      return `${/^(?:\d|se|x|air\b)/i.test(bare) ? "iPhone" : "Apple"} ${bare}`
    return `${brand.name} ${/^galaxy/i.test(name) ? name : bare}`
  }

  #add(name: string, brand: Brand): void {
    if (keyOf(name)) this.#byKey.set(keyOf(name), brand)
  }
}
