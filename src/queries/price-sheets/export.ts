import type { MedusaContainer } from "@medusajs/framework/types"
import type { Term } from "#contract/taxonomy"
import type { ExportedItem } from "../../modules/price-sheets/export"
import { readPriceBook } from "./book"

const PRODUCTS_AT_ONCE = 250

export async function readExportedItems(container: MedusaContainer): Promise<ExportedItem[]> {
  const book = await readPriceBook(container)
  const nameIn = (terms: Term[], handle?: string | null): string | null =>
    terms.find((each) => each.handle === handle)?.name ?? null
  const exported: ExportedItem[] = []
  for (let at = 0; at < book.products.length; at += PRODUCTS_AT_ONCE) {
    const products = book.products.slice(at, at + PRODUCTS_AT_ONCE)
    const productIds = products.map(({ id }) => id)
    const items = Map.groupBy(await book.items({ productIds }), (item) => item.product_id)
    const specs = await book.specs(productIds)
    for (const { id, handle, title, brand, categories, hidden, sold_out } of products) {
      const product = {
        ...{ handle, title, hidden },
        brand: nameIn(book.brands, brand),
        category: nameIn(book.categories, categories[0]),
        specs: specs.get(id) ?? [],
      }
      for (const item of items.get(id) ?? []) {
        exported.push({ ...item, ...product, sold_out: sold_out || item.sold_out })
      }
    }
  }
  return exported
}
