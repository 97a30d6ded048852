// Medusa only marks a product's rows as deleted, but its own restoring also brings back the variants,
// prices and stock that were removed long before. So the rows are noted before a deletion, and only
// those are restored. `bin.test.ts` fails if a deletion marks a row that is not noted here.
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"

/** How each table's rows follow from those of the tables before it. */
const TABLES = {
  product: "id = :id",
  image: "product_id = :id",
  product_sales_channel: "product_id = :id",
  product_shipping_profile: "product_id = :id",
  product_product_option: "product_id = :id",
  product_product_option_value:
    "product_product_option_id in (select id from its_product_product_option)",
  product_option: "id in (select product_option_id from its_product_product_option)",
  product_option_value: "option_id in (select id from its_product_option)",
  product_variant: "product_id = :id",
  product_variant_product_image: "variant_id in (select id from its_product_variant)",
  product_variant_price_set: "variant_id in (select id from its_product_variant)",
  price_set: "id in (select price_set_id from its_product_variant_price_set)",
  price: "price_set_id in (select id from its_price_set)",
  price_rule: "price_id in (select id from its_price)",
  product_variant_inventory_item: "variant_id in (select id from its_product_variant)",
  inventory_item: "id in (select inventory_item_id from its_product_variant_inventory_item)",
  inventory_level: "inventory_item_id in (select id from its_inventory_item)",
}

export type ProductRows = Partial<Record<keyof typeof TABLES, string[] | null>>

const NAMES = Object.keys(TABLES) as (keyof typeof TABLES)[]

/** What was deleted for a reason of its own since then stays so. */
const STILL_WANTED: Partial<typeof TABLES> = {
  price:
    "price_list_id is null or price_list_id in (select id from price_list where deleted_at is null)",
  product_sales_channel:
    "sales_channel_id in (select id from sales_channel where deleted_at is null)",
}

export async function readProductRows(database: Knex, id: string): Promise<ProductRows> {
  const live = NAMES.map(
    (name) => `its_${name} as (select * from ${name} where deleted_at is null and ${TABLES[name]})`,
  )
  const ids = NAMES.map((name) => `(select array_agg(id) from its_${name}) as ${name}`)
  const { rows } = await database.raw<{ rows: [ProductRows] }>(
    `with ${live.join()} select ${ids.join()}`,
    { id },
  )
  return rows[0]
}

export async function restoreProductRows(database: Knex, rows: ProductRows): Promise<void> {
  for (const name of NAMES) {
    await database(name)
      .whereIn("id", rows[name] ?? [])
      .whereNotNull("deleted_at")
      .whereRaw(`(${STILL_WANTED[name] ?? "true"})`)
      .update({ deleted_at: null, updated_at: database.fn.now() })
  }
}
