import { handleFor } from "#contract/handle"
import { canvas } from "../pictures/drawing/svg"
import type { DemoPicture, DemoProduct } from "../types"

/** Hex codes by colour name. The first colour leads the product's pictures. */
export type Colors = Record<string, string>

/** A price, or a reduced price and the one before it. */
export type Price = number | readonly [now: number, earlier: number]

/** Draws a product in a colour, on a square of 1000. */
export type Drawing = (hex: string) => string

export function priced(price: Price): { price: number; earlier_price?: number } {
  return typeof price === "number" ? { price } : { price: price[0], earlier_price: price[1] }
}

export function productPicture(name: string, draw: () => string): DemoPicture {
  return { name: handleFor(name), svg: () => canvas([1000, 1000], [draw()]) }
}

export function inColors(
  title: string,
  colors: Colors,
  draw: Drawing,
): Pick<DemoProduct, "pictures" | "colors"> {
  const entries = Object.entries(colors)
  return {
    pictures: entries.map(([name, hex]) => productPicture(`${title} ${name}`, () => draw(hex))),
    colors: entries.map(([name, hex]) => ({ name, hex, picture: handleFor(`${title} ${name}`) })),
  }
}
