import type { MedusaContainer } from "@medusajs/framework/types"
import type { ProductRecord } from "../../modules/catalog/present/records"
import { productMetadata } from "../../modules/catalog/present/metadata"
import { isPublished } from "../../modules/catalog/present/product"
import type { ExportedItem } from "../../modules/price-sheets/export"
import { graph } from "../graph"
import { readSurroundings } from "../product-form"
import { readPriceBook } from "./book"

type Placing = Pick<ProductRecord, "id" | "status" | "metadata" | "categories" | "sales_channels">

const PRODUCTS_AT_ONCE = 250

export async function readExportedItems(container: MedusaContainer): Promise<ExportedItem[]> {
  const [book, shop] = await Promise.all([readPriceBook(container), readSurroundings(container)])
  const exported: ExportedItem[] = []
  for (let at = 0; at < book.products.length; at += PRODUCTS_AT_ONCE) {
    const products = book.products.slice(at, at + PRODUCTS_AT_ONCE)
    const productIds = products.map(({ id }) => id)
    const items = Map.groupBy(await book.items({ productIds }), (item) => item.product_id)
    const placings = await graph<Placing>(container, {
      entity: "product",
      fields: ["id", "status", "metadata", "categories.id", "sales_channels.id"],
      filters: { id: productIds },
    })
    for (const { id, handle, title, brand } of products) {
      const placing = placings.find((each) => each.id === id)
      if (!placing) continue
      const own = placing.categories.map((category) => category.id)
      const product = {
        handle,
        title,
        brand: book.brands.find((each) => each.handle === brand)?.name ?? null,
        category: shop.taxonomy.categories.find((each) => own.includes(each.id))?.name ?? null,
        hidden: !isPublished(placing, shop.channelId),
      }
      const { sold_out, specs } = productMetadata.parse(placing.metadata ?? {})
      for (const item of items.get(id) ?? []) {
        exported.push({ ...item, ...product, specs, sold_out: sold_out || item.sold_out })
      }
    }
  }
  return exported
}
