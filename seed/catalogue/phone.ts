import { handleFor } from "#contract/handle"
import type { PtaStatus } from "#contract/product"
import type { Spec } from "#contract/specs"
import type { BrandHandle } from "#contract/taxonomy"
import type { PhoneDesign, PhoneLook } from "../pictures/phone/design"
import { cameraView, floatingView, pairView } from "../pictures/phone/views"
import type { DemoPicture, DemoProduct, DemoVariant } from "../types"
import { inColors, priced, productPicture, type Colors, type Price } from "./listing"

/** Prices by gigabytes of RAM and storage, as in `8/256`, or of storage alone. */
type PriceList = Record<string, Price>

interface PhoneRow {
  title: string
  pitch: string
  specs: readonly [screen: string, chip: string, megapixels: number, milliampHours: number]
  design: PhoneDesign
  colors: Colors
  prices: PriceList
  /** For a phone that is also sold without PTA approval. */
  nonPtaPrices?: PriceList
  /** Units of each configuration, by colour. */
  stock?: Record<string, number>
  soldOut?: boolean
  /** Makes the phone a single used unit, and says what state it is in. */
  wear?: string
}

const CLOSE_UP_FROM_PRICE = 200_000

function memoryOptions(gigabytes: string): Record<string, string> {
  const [first, second] = gigabytes.split("/")
  return second ? { RAM: `${first}GB`, Storage: `${second}GB` } : { Storage: `${first}GB` }
}

function variantsAt(row: PhoneRow, prices: PriceList, pta: PtaStatus): DemoVariant[] {
  const approved = pta === "approved"
  const ptaOption: Record<string, string> = row.nonPtaPrices
    ? { PTA: approved ? "PTA approved" : "Non-PTA" }
    : {}
  return Object.entries(prices).flatMap(([gigabytes, price]) =>
    Object.keys(row.colors).map((color) => ({
      options: { ...memoryOptions(gigabytes), ...ptaOption, Color: color },
      ...priced(price),
      pta_status: pta,
      condition: row.wear ? "used" : "new",
      warranty: approved && !row.wear ? "1 year official warranty" : "7 days checking warranty",
      stock: row.wear ? 1 : row.stock?.[color],
    })),
  )
}

function furtherViews(title: string, look: PhoneLook, variants: DemoVariant[]): DemoPicture[] {
  const angled = productPicture(`${title} angled`, () => floatingView(look))
  const closeUp = productPicture(`${title} camera`, () => cameraView(look))
  return variants.some(({ price }) => price >= CLOSE_UP_FROM_PRICE) ? [angled, closeUp] : [angled]
}

function specsOf({ specs: [screen, chip, megapixels, battery] }: PhoneRow): Spec[] {
  return [
    { name: "Display", value: screen },
    { name: "Processor", value: chip },
    { name: "Cameras", value: `${megapixels}MP main camera` },
    { name: "Battery", value: `${battery.toLocaleString("en-US")} mAh` },
    { name: "Note", value: "These are the demo's examples." },
  ]
}

export function phones(brand: BrandHandle, rows: PhoneRow[]): DemoProduct[] {
  return rows.map((row) => {
    const { title, design } = row
    const { pictures, colors } = inColors(title, row.colors, (hex) =>
      pairView({ brand, design, hex }),
    )
    const variants = [
      ...variantsAt(row, row.prices, "approved"),
      ...variantsAt(row, row.nonPtaPrices ?? {}, "not_approved"),
    ]
    const [leadColor] = colors
    if (!leadColor) throw new Error(`${title} has no colour`)
    return {
      handle: handleFor(title),
      title,
      category: "phone",
      brand,
      description: row.pitch,
      specs: specsOf(row),
      notes: row.wear,
      sold_out: row.soldOut,
      pictures: [
        ...pictures,
        ...furtherViews(title, { brand, design, hex: leadColor.hex }, variants),
      ],
      colors,
      variants,
    }
  })
}
