import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { PricePage } from "#contract/price-sheet"
import { configurationOf } from "../../modules/price-sheets/book"
import { keyOf } from "../../modules/price-sheets/words/key"
import { productsWithSku } from "../skus"
import { readPriceBook } from "./book"

export interface PriceQuery extends Paging {
  q: string
}

/** From Medusa itself, hidden products included, by brand and name. */
export async function readPricePage(
  container: MedusaContainer,
  { q, limit, offset }: PriceQuery,
): Promise<PricePage> {
  const book = await readPriceBook(container)
  const brands = new Map(book.brands.map(({ handle, name }) => [handle, name]))
  const words = q.split(/\s+/).map(keyOf).filter(Boolean)
  const bySku = new Set(await productsWithSku(container, q))
  const found = book.products
    .map((product) => ({ ...product, brand: brands.get(product.brand ?? "") ?? null }))
    .filter(
      ({ id, brand, title }) =>
        bySku.has(id) || words.every((word) => keyOf(`${brand ?? ""}${title}`).includes(word)),
    )
  const page = found.slice(offset, offset + limit)
  const items = await book.items({ productIds: page.map(({ id }) => id) })
  const lines = page.flatMap(({ id: product_id, title, brand, sold_out }) =>
    items
      .filter((item) => item.product_id === product_id)
      .map(({ id: variant_id, color, price, stock, sale, condition, ...item }) => ({
        ...{ variant_id, product_id, title, brand, color, price, stock, sale, condition },
        sold_out: sold_out || item.sold_out,
        configuration: configurationOf(item),
      })),
  )
  return { lines, count: found.length }
}
