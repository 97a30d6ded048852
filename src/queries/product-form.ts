import type { MedusaContainer } from "@medusajs/framework/types"
import type { SavedProduct } from "#contract/product-form"
import { savedProductOf } from "../modules/catalog/form/read"
import type { StoredProduct, Surroundings } from "../modules/catalog/form/stored"
import { notFound } from "../refusals"
import { graph } from "./graph"
import { readMarket } from "./market"
import { PRODUCT_FIELDS } from "./products"
import { readSales } from "./sales"
import { readTaxonomy } from "./taxonomy"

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

export async function readSurroundings(container: MedusaContainer): Promise<Surroundings> {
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
    readSurroundings(container),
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
