import type { MedusaContainer } from "@medusajs/framework/types"
import type { SavedProduct } from "#contract/product-form"
import { savedProductOf } from "../../domain/products/form"
import type { ShopContext, StoredProduct } from "../../domain/products/records"
import { notFound } from "../../errors"
import { graph } from "../graph"
import { readSales } from "../prices/sales"
import { readMarket } from "../shop/market"
import { PRODUCT_FIELDS, readTaxonomy } from "./products"

const under = (path: string, ...fields: string[]): string[] =>
  fields.map((field) => `${path}.${field}`)

const FIELDS = [
  ...PRODUCT_FIELDS,
  "images.id",
  ...under("options.values", "id", "value"),
  ...under("variants", "title", "price_set.id"),
  ...under(
    "variants.price_set.prices",
    "id",
    "amount",
    "currency_code",
    "price_list_id",
    "min_quantity",
  ),
  ...under("variants.price_set.prices.price_rules", "attribute", "value"),
  ...under("variants.inventory_items", "inventory_item_id", "required_quantity"),
  ...under(
    "variants.inventory_items.inventory.location_levels",
    "location_id",
    "stocked_quantity",
    "reserved_quantity",
  ),
]

export async function findStoredProduct(
  container: MedusaContainer,
  id: string,
): Promise<StoredProduct | undefined> {
  const [product] = await graph<StoredProduct>(container, {
    entity: "product",
    fields: FIELDS,
    filters: { id },
  })
  return product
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
