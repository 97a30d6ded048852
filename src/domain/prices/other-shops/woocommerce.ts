import { MAX_PRODUCT_VARIANTS } from "#contract/product-form"
import { plainDigits } from "#contract/text"
import type { UsageLog } from "../../files/grid"
import { flatMapInSlices } from "../slices"
import { isNo } from "../words/facts"
import {
  plainText,
  refusedRow,
  type ExportRow,
  type OtherProduct,
  type OtherVariant,
} from "./records"

// A variable product is one row, and each of its variations another, which names it under "Parent".
export async function readWooCommerce(
  rows: ExportRow[],
  usage: UsageLog,
  now: Date,
): Promise<OtherProduct[]> {
  const is = (row: ExportRow, type: string): boolean =>
    listIn(row.cell("Type") || "simple").includes(type)
  const variations = Map.groupBy(
    rows.filter((row) => is(row, "variation")),
    (row) => row.cell("Parent"),
  )

  const products = await flatMapInSlices(rows, (row): OtherProduct | OtherProduct[] => {
    if (is(row, "variation")) return []
    const name = plainText(row.cell("Name"))
    if (is(row, "simple")) return productOf(row, [variantOf(row, now)])
    if (!is(row, "variable"))
      return refusedRow(
        row.line,
        name,
        `The shop has no products of the type "${row.cell("Type")}".`,
      )
    const keys = [`id:${row.cell("ID")}`, row.cell("SKU")].filter(Boolean)
    const own = keys.flatMap((key) => variations.get(key) ?? [])
    for (const key of keys) variations.delete(key)
    if (own.length === 0) return refusedRow(row.line, name, "The file has none of its variations.")
    usage.use(row, name, "The product of its variations")
    return productOf(row, variantsOf(row, own, now))
  })
  const orphans = [...variations.values()]
    .flat()
    .map((row) =>
      refusedRow(
        row.line,
        row.cell("Name"),
        `The file has no product "${row.cell("Parent")}" for this variation.`,
      ),
    )
  return [...products, ...orphans]
}

/** WooCommerce writes a comma inside a value as `\,`. */
function listIn(cell: string): string[] {
  return cell
    .split(/(?<!\\),/)
    .map((each) => each.replaceAll("\\,", ",").trim())
    .filter(Boolean)
}

function attributesOf(row: ExportRow): Map<string, string[]> {
  const attributes = new Map<string, string[]>()
  for (let number = 1; row.has(`Attribute ${number} name`); number++) {
    const [name, values] = [
      row.cell(`Attribute ${number} name`),
      row.cell(`Attribute ${number} value(s)`),
    ]
    if (name) attributes.set(name, listIn(values).map(plainText))
  }
  return attributes
}

/** WordPress's own markup, such as `[caption id="1"]` and `[/caption]`. */
const SHORTCODE = /\[(?:\/[a-z_]+|[a-z]+_[a-z_]+|[a-z_]+ [a-z_]+=[^\]]{0,500})\]/g

function productOf(row: ExportRow, variants: OtherVariant[]): OtherProduct {
  const facts = [...attributesOf(row)].filter(
    ([name]) => !variants.some(({ options }) => Object.hasOwn(options, name)),
  )
  const [[, [brand = ""] = []] = []] = facts.filter(([name]) => /^brands?$/i.test(name))
  const texts = ["Short description", "Description"].map((header) =>
    plainText(row.cell(header).replaceAll("\\n", "\n").replace(SHORTCODE, "")),
  )
  // A draft is -1, and what is private or awaits review 0 or 2.
  const isPublished = /^(1(\.0*)?|true|yes|)$/i.test(plainDigits(row.cell("Published")))
  return {
    title: plainText(row.cell("Name")),
    description: [...new Set(texts)].filter(Boolean).join("\n"),
    brand: plainText(listIn(row.cell("Brands"))[0]?.split(">").at(-1) ?? brand),
    labels: listIn(row.cell("Tags")),
    categories: listIn(row.cell("Categories")).flatMap((each) => each.split(" > ").reverse()),
    specs: facts
      .filter(([name]) => !/^brands?$/i.test(name))
      .map(([name, values]) => ({ name, value: values.join(", ") })),
    hidden:
      !isPublished || row.cell("Visibility in catalog", "Visibility in catalogue") === "hidden",
    photos: listIn(row.cell("Images")),
    variants,
  }
}

/** A variation without a value is for any of its product's, unless another one names that value. */
function variantsOf(parent: ExportRow, rows: ExportRow[], now: Date): OtherVariant[] {
  const offered = attributesOf(parent)
  const named = new Set(rows.map((row) => JSON.stringify([...attributesOf(row).values()].flat())))
  return rows.flatMap((row): OtherVariant[] => {
    const variant = { ...variantOf(row, now), photo: row.cell("Images") }
    if (row.cell("Stock") === "parent" || (!variant.stock && parent.cell("Stock"))) {
      Object.assign(variant, {
        stock: "",
        note: "Its stock is shared with other variations, so it is not counted.",
      })
    }
    if (isNo(row.cell("Published")) || row.cell("Published") === "0")
      variant.problem = "This variation is turned off."
    let choices: Record<string, string>[] = [{}]
    for (const [name, [value]] of attributesOf(row)) {
      const any = offered.get(name) ?? []
      const values = value || any.length === 0 ? [value ?? ""] : any
      choices = choices
        .flatMap((chosen) => values.map((each) => ({ ...chosen, [name]: each })))
        .slice(0, MAX_PRODUCT_VARIANTS + 1)
    }
    if (choices.length === 1) return [{ ...variant, options: choices[0]! }]
    const note = variant.stock
      ? "Its stock is for several choices together, so it is not counted."
      : variant.note
    return choices
      .filter((options) => !named.has(JSON.stringify(Object.values(options))))
      .map((options) => ({ ...variant, options, sku: "", stock: "", note }))
  })
}

function variantOf(row: ExportRow, now: Date): OtherVariant {
  const [regular, sale, ends] = [
    row.cell("Regular price"),
    row.cell("Sale price"),
    row.cell("Date sale price ends"),
  ]
  const hasBegun = !(new Date(row.cell("Date sale price starts")) > now)
  const isOnSale = sale !== "" && hasBegun && !(new Date(ends) < now)
  const takesBackorders = /^(1|notify)$/.test(row.cell("Backorders allowed?"))
  const stock = takesBackorders ? "" : row.cell("Stock")
  const isSoldOut = row.cell("In stock?") === "0"
  let note: string | undefined
  if (isOnSale && ends)
    note = `Its sale ends on ${ends.slice(0, 10)}. Here the price stays until you change it.`
  if (sale && !isOnSale) note = "Its sale is not running, and is left out."
  return {
    line: row.line,
    options: {},
    sku: row.cell("SKU"),
    price: isOnSale ? sale : regular,
    earlier_price: isOnSale ? regular : "",
    stock,
    sold_out: isSoldOut && !/^-?\d/.test(stock),
    photo: "",
    note,
  }
}
