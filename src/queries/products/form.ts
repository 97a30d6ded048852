import type { MedusaContainer } from "@medusajs/framework/types"
import type { SavedProduct } from "#contract/product-form"
import { savedProductOf } from "../../domain/products/form"
import type { ShopContext, StoredProduct } from "../../domain/products/records"
import { notFound } from "../../errors"

import { readSales } from "../prices/sales"
import { readMarket } from "../shop/market"
import { readTaxonomy } from "./products"
import { readStoredProducts } from "./stored"

export async function findStoredProduct(
  container: MedusaContainer,
  id: string,
): Promise<StoredProduct | undefined> {
  return (await readStoredProducts(container, { id: [id] }))[0]
}

export async function readShopContext(container: MedusaContainer): Promise<ShopContext> {
  const [market, taxonomy] = await Promise.all([readMarket(container), readTaxonomy(container)])
  return { ...market, taxonomy }
}

export function noSuchProduct(): never {
  notFound("This product is no longer in the shop.")
}

/** From Medusa itself, and not from the read model. */
export async function readSavedProduct(
  container: MedusaContainer,
  id: string,
): Promise<SavedProduct> {
  const [product, shop] = await Promise.all([
    findStoredProduct(container, id),
    readShopContext(container),
  ])
  if (!product) noSuchProduct()
  const saved = savedProductOf(product, shop)
  const sales = await readSales(
    container,
    saved.variants.map((variant) => variant.id),
    shop,
  )
  return {
    ...saved,
    variants: saved.variants.map((each) => ({ ...each, sale: sales.get(each.id) })),
  }
}
