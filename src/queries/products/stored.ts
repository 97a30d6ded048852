import type { MedusaContainer } from "@medusajs/framework/types"
import type { StoredProduct, StoredVariant } from "../../domain/products/records"
import { forList, linked, many, one, readNested } from "../nested"

const INVENTORY_ITEMS = many("product_variant_inventory_item", "variant_id = product_variant.id", {
  inventory: one("inventory_item", "id = inventory_item_id", {
    location_levels: many("inventory_level", "inventory_item_id = inventory_item.id"),
  }),
})

const OFFERED = linked(
  "product_option_value_id",
  "product_product_option_value",
  `product_product_option_id in (select id from product_product_option
    where deleted_at is null and product_id = product.id and product_option_id = product_option.id)`,
)

const productsWhere = (where: string): string =>
  many("product", where, {
    categories: many(
      "product_category",
      "id = any(array(select product_category_id from product_category_product where product_id = product.id))",
    ),
    sales_channels: many(
      "sales_channel",
      linked("sales_channel_id", "product_sales_channel", "product_id = product.id"),
    ),
    images: many("image", "product_id = product.id"),
    options: many(
      "product_option",
      linked("product_option_id", "product_product_option", "product_id = product.id"),
      {
        values: many("product_option_value", OFFERED),
      },
    ),
    variants: many("product_variant", "product_id = product.id", {
      options: many(
        "product_option_value",
        "id = any(array(select option_value_id from product_variant_option where variant_id = product_variant.id))",
      ),
      price_set: one(
        "price_set",
        linked("price_set_id", "product_variant_price_set", "variant_id = product_variant.id"),
        {
          prices: many("price", "price_set_id = price_set.id and price_list_id is null", {
            price_rules: many("price_rule", "price_id = price.id"),
          }),
        },
      ),
      inventory_items: INVENTORY_ITEMS,
    }),
  })

const BY_ID = productsWhere("id = any(:ids)")
const BY_VARIANT = productsWhere(linked("product_id", "product_variant", "id = any(:ids)"))

export type ProductFilter = { id: string[] } | { variants: { id: string[] } }

/** From Medusa itself, and not from the read model. */
export function readStoredProducts(
  container: MedusaContainer,
  filter: ProductFilter,
): Promise<(StoredProduct & { created_at: Date })[]> {
  if ("variants" in filter) return readNested(container, BY_VARIANT, { ids: filter.variants.id })
  return forList(container, filter.id, (database) =>
    readNested(container, BY_ID, { ids: filter.id }, database),
  )
}

const STOCK = many("product_variant", "id = any(:ids)", { inventory_items: INVENTORY_ITEMS })

export function readVariantStock(
  container: MedusaContainer,
  ids: string[],
): Promise<Omit<StoredVariant, "options" | "price_set">[]> {
  return readNested(container, STOCK, { ids })
}
