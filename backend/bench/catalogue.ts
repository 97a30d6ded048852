import { BRAND_NAMES, type BrandHandle } from "#contract/taxonomy"

const SERIES = ["Nova", "Orbit", "Prime", "Spark", "Ultra", "Vista", "Zenith"]
const BRANDS = Object.keys(BRAND_NAMES) as BrandHandle[]

export const COLORS = { Black: "#1c1c1e", Blue: "#3b6ea5", Green: "#6f9a7c" }
export const SIZES = [
  { ram: "4GB", storage: "64GB" },
  { ram: "6GB", storage: "128GB" },
  { ram: "8GB", storage: "256GB" },
  { ram: "12GB", storage: "512GB" },
]

export interface Phone {
  title: string
  handle: string
  brand: BrandHandle
  /** The brand and the series, which many phones share. */
  family: string
  /** Two, cheapest first. With the three colours they make six variants. */
  configurations: { ram: string; storage: string; price: number }[]
  counted: boolean
}

export function inTurn<Item>(items: Item[], turn: number): Item {
  return items[turn % items.length] as Item
}

/** The same phones every time, and a larger catalogue begins with the smaller one. */
export function catalogueOf(size: number): Phone[] {
  return Array.from({ length: size }, (_, place) => {
    const brand = inTurn(BRANDS, place)
    const family = `${BRAND_NAMES[brand]} ${inTurn(SERIES, place)}`
    const price = 15_000 + ((place * 7919) % 3000) * 100
    return {
      title: `${family} ${10_000 + place}`,
      handle: `phone-${place}`,
      brand,
      family,
      configurations: SIZES.slice(place % 3, (place % 3) + 2).map((size, step) => ({
        ...size,
        price: price + step * 8000,
      })),
      counted: place % 5 === 0,
    }
  })
}
