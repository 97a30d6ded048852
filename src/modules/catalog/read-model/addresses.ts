import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { CatalogRow } from "../row"

/** Every handle that a product has had, kept until it is deleted: its links may have been shared. */
const TABLE = "catalog_address"

export async function noteAddresses(transaction: Knex, rows: CatalogRow[]): Promise<void> {
  await transaction(TABLE)
    .insert(rows.map(({ summary }) => ({ handle: summary.handle, product_id: summary.id })))
    .onConflict("handle")
    .merge()
    .whereRaw(`${TABLE}.product_id <> excluded.product_id`)
}

/** The handle that the product which had this one has now, or else this one. */
export async function presentHandle(database: Knex, handle: string): Promise<string> {
  const found = await database(TABLE)
    .join("catalog_product", "id", "product_id")
    .where({ handle })
    .first<{ now: string } | undefined>(database.raw("summary ->> 'handle' as now"))
  return found?.now ?? handle
}

export function handlesFrom(database: Knex, start: string): Promise<string[]> {
  return database(TABLE).whereRaw("starts_with(handle, ?)", [start]).pluck<string[]>("handle")
}
