import { handleFor } from "#contract/handle"
import type { BrandHandle, CategoryHandle } from "#contract/taxonomy"
import type { DemoProduct, DemoVariant } from "../types"
import { inColors, priced, productPicture, type Colors, type Drawing, type Price } from "./listing"

interface AccessoryRow {
  title: string
  brand?: BrandHandle
  lines: string[]
  draw: Drawing
  /** A lone hex code is for a product that offers no choice of colour. */
  colors: Colors | string
  /** One price, or an option with a price for each of its values. */
  price: Price | { option: string; values: Record<string, Price> }
  warranty?: string
  notes?: string
  /** The titles of phones. */
  fits?: string[]
  /** Units of each variant. */
  stock?: number
  soldOut?: boolean
}

function configurations({ price }: AccessoryRow): DemoVariant[] {
  if (typeof price === "number" || !("option" in price)) return [{ options: {}, ...priced(price) }]
  return Object.entries(price.values).map(([value, amount]) => ({
    options: { [price.option]: value },
    ...priced(amount),
  }))
}

function variantsOf(row: AccessoryRow): DemoVariant[] {
  const { colors, warranty, stock } = row
  const colorOptions: Record<string, string>[] =
    typeof colors === "string" ? [{}] : Object.keys(colors).map((Color) => ({ Color }))
  return configurations(row).flatMap(({ options, ...prices }) =>
    colorOptions.map((color) => ({
      options: { ...options, ...color },
      ...prices,
      warranty,
      stock,
    })),
  )
}

function appearance({
  title,
  colors,
  draw,
}: AccessoryRow): Pick<DemoProduct, "pictures" | "colors"> {
  if (typeof colors !== "string") return inColors(title, colors, draw)
  return { pictures: [productPicture(title, () => draw(colors))], colors: [] }
}

export function accessories(category: CategoryHandle, rows: AccessoryRow[]): DemoProduct[] {
  return rows.map((row) => ({
    handle: handleFor(row.title),
    title: row.title,
    category,
    brand: row.brand,
    description: row.lines.join("\n"),
    notes: row.notes,
    fits: row.fits?.map((title) => handleFor(title)),
    sold_out: row.soldOut,
    ...appearance(row),
    variants: variantsOf(row),
  }))
}
