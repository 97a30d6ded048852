import type { UsageLog } from "../../files/grid"
import { flatMapInSlices } from "../slices"
import { isYes } from "../words/facts"
import { plainText, type ExportRow, type OtherProduct, type OtherVariant } from "./records"

// Shopify has two sets of headers. A product's first row has its details, and each further row a
// variant, a photo, or both.
const OPTIONS = [1, 2, 3]

export function readShopify(rows: ExportRow[], usage: UsageLog): Promise<OtherProduct[]> {
  const byHandle = Map.groupBy(
    rows,
    (row) => row.cell("Handle", "URL handle") || `line ${row.line}`,
  )
  return flatMapInSlices([...byHandle.values()], (own) => productOf(own, usage))
}

function productOf(rows: ExportRow[], usage: UsageLog): OtherProduct {
  // A spreadsheet may have sorted the rows.
  const first = rows.find((row) => row.cell("Title")) ?? rows[0]!
  const title = first.cell("Title")
  const names = OPTIONS.map((number) => first.cell(`Option${number} Name`))
  const problem = !title
    ? "No row with this handle has a title."
    : isYes(first.cell("Gift Card"))
      ? "The shop sells no gift cards."
      : undefined
  const variants = rows.flatMap((row): OtherVariant | [] => {
    const variant = { ...variantOf(row, names), problem }
    if (row === first || variant.price || variant.sku || row.cell("Option1 Value")) return variant
    if (photoIn(row)) usage.use(row, photoIn(row), `A photo of ${title}`)
    else usage.leave(row, first.cell("Handle", "URL handle"), "It has no variant and no photo.")
    return []
  })
  const position = (row: ExportRow): number => Number(row.cell("Image Position")) || rows.length
  const [published, status] = [
    first.cell("Published", "Published on online store"),
    first.cell("Status"),
  ]
  return {
    title: title || first.cell("Handle", "URL handle"),
    description: plainText(first.cell("Body (HTML)", "Description")),
    // A new shop on Shopify is called so, and that is each product's vendor until it is changed.
    brand: first.cell("Vendor").replace(/^My Store(?: \d+)?$/i, ""),
    labels: [...first.cell("Tags").split(","), first.cell("Google Shopping / Condition")],
    categories: [first.cell("Type"), ...first.cell("Product Category").split(">").reverse()],
    specs: [],
    hidden: (published !== "" && !isYes(published)) || !/^(active)?$/i.test(status),
    photos: rows.toSorted((a, b) => position(a) - position(b)).flatMap((row) => photoIn(row) || []),
    variants,
  }
}

function photoIn(row: ExportRow): string {
  return row.cell("Image Src", "Product image URL")
}

const TRACKER = ["Variant Inventory Tracker", "Inventory tracker"]

function variantOf(row: ExportRow, names: string[]): OtherVariant {
  const options = OPTIONS.map(
    (number) => [names[number - 1] ?? "", row.cell(`Option${number} Value`)] as const,
  ).filter(([, value]) => value && value !== "Default Title")
  const count = row.cell("Variant Inventory Qty", "Inventory quantity")
  const policy = row.cell("Variant Inventory Policy", "Continue selling when out of stock")
  const isCounted =
    (!row.has(...TRACKER) || row.cell(...TRACKER) !== "") && !/^(continue|true)$/i.test(policy)
  return {
    line: row.line,
    options: Object.fromEntries(options),
    // Shopify keeps a spreadsheet from reading a SKU as a number.
    sku: row.cell("Variant SKU", "SKU").replace(/^'/, ""),
    price: row.cell("Variant Price", "Price"),
    earlier_price: row.cell("Variant Compare At Price", "Compare-at price"),
    stock: isCounted ? count : "",
    photo: row.cell("Variant Image", "Variant image URL"),
    note:
      isCounted && !count && row.has(...TRACKER)
        ? "The file has no count of it, as for a shop with several locations, so its stock is not counted."
        : undefined,
  }
}
