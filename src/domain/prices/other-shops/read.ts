import { MAX_SHEET_ROWS } from "#contract/price-sheet"
import { invalid } from "../../../errors"
import { shopOfExport } from "../list/headers"
import { readTabs, wordsOf, type SheetFile, type Tab } from "../../files/file"
import { refuseLength, type UsageLog } from "../../files/grid"
import { HEADER_REACH, type Layout } from "../../files/tables"
import type { ExportRow, OtherProduct } from "./records"
import { readShopify } from "./shopify"
import { readWooCommerce } from "./woocommerce"

const LAYOUT: Layout = {
  isHeader: (cells) => Boolean(shopOfExport(cells)),
  seams: () => [],
  // Shopify writes a column for each metafield, and only after those the product's status.
  maxColumns: 1000,
}

/** The products of an export from Shopify or WooCommerce. All else that it has is in `usage` afterwards. */
export async function readOtherShop(file: SheetFile, usage: UsageLog): Promise<OtherProduct[]> {
  const tabs = await readTabs(file, LAYOUT, usage)
  const headerIn = ({ rows }: Tab): number =>
    rows.slice(0, HEADER_REACH).findIndex(({ cells }) => shopOfExport(cells))
  const tab = tabs.find((each) => headerIn(each) >= 0)
  const above = tab?.rows.slice(0, headerIn(tab)) ?? []
  const [header, ...body] = tab?.rows.slice(above.length) ?? []
  if (!header) {
    invalid(
      `"${file.name}" is no product export from Shopify or WooCommerce, with its headers in English. Upload any other file as a price sheet.`,
    )
  }
  if (body.length > MAX_SHEET_ROWS) refuseLength()
  for (const { tab: name = "" } of tabs.filter((each) => each !== tab))
    usage.leave({ tab: name }, name, "Only one tab is read.")
  for (const { line, cells } of above) usage.leave({ line }, wordsOf(cells))
  usage.use({ line: header.line }, wordsOf(header.cells), "The header")

  const places = new Map(header.cells.map((name, at) => [name.toLowerCase(), at]))
  const asked = new Set<number>()
  function placeOf(headers: string[]): number {
    const [at = -1] = headers.flatMap((name) => places.get(name.toLowerCase()) ?? [])
    asked.add(at)
    return at
  }
  const rows = body.flatMap(({ line, cells, hidden, struck }): ExportRow | [] => {
    if (!hidden && !struck?.length)
      return {
        line,
        cell: (...names) => cells[placeOf(names)] ?? "",
        has: (...names) => placeOf(names) >= 0,
      }
    usage.leave({ line }, wordsOf(cells), "The row is hidden, or struck out.")
    return []
  })
  const products =
    shopOfExport(header.cells) === "Shopify"
      ? await readShopify(rows, usage)
      : await readWooCommerce(rows, usage, new Date())

  for (const [at, column] of header.cells.entries()) {
    const sample = asked.has(at) ? undefined : body.find(({ cells }) => cells[at])?.cells[at]
    if (sample) usage.leave({ column }, `${column}: ${sample}`, "The shop has no place for it.")
  }
  return products
}
