import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"

export type ChangeKind =
  | "product"
  | "variant"
  | "option"
  | "option_value"
  | "price_list"
  | "inventory_item"
  | "inventory_level"
  | "inventory_link"
  | "taxonomy"
  | "everything"

/** A note that something in Medusa changed, kept until the read model has caught up with it. */
export interface CatalogChange {
  kind: ChangeKind
  subject_id: string
  /** Waits for every change that somebody may be waiting to see. */
  background?: boolean
  due_at?: Date
}

const TABLE = "catalog_change"
const CAUSES_PER_BATCH = 1000
const PRODUCTS_PER_BATCH = 25

export async function addChanges(database: Knex, changes: CatalogChange[]): Promise<void> {
  for (let from = 0; from < changes.length; from += CAUSES_PER_BATCH) {
    await database(TABLE).insert(changes.slice(from, from + CAUSES_PER_BATCH))
  }
}

function due(database: Knex): Knex.QueryBuilder {
  return database(TABLE).whereRaw("(due_at is null or due_at <= ?)", [new Date()])
}

/** The queue is usually empty, so PostgreSQL would plan an `in` as a search for each of its rows. */
function among(database: Knex, column: string, values: Knex.QueryBuilder): Knex.QueryBuilder {
  return database(TABLE).whereRaw("?? = any(array?)", [column, values])
}

export async function anyDue(database: Knex): Promise<boolean> {
  return Boolean(await due(database).first("id"))
}

/** Takes the changes that still have to be traced to their products. */
export function claimCauses(transaction: Knex): Promise<CatalogChange[]> {
  const ids = due(transaction).select("id").whereNot({ kind: "product" }).limit(CAUSES_PER_BATCH)
  return among(transaction, "id", ids).delete(["kind", "subject_id"])
}

/** Takes the latest first, so that one new price doesn't wait behind a whole import. */
export async function claimProducts(transaction: Knex): Promise<string[]> {
  const ids = due(transaction)
    .select("subject_id")
    .where({ kind: "product" })
    .groupBy("subject_id")
    .orderByRaw("bool_and(background), max(id) desc")
    .limit(PRODUCTS_PER_BATCH)
  const claimed: CatalogChange[] = await among(transaction, "subject_id", ids)
    .where({ kind: "product" })
    .delete(["subject_id"])
  return [...new Set(claimed.map(({ subject_id }) => subject_id))]
}

/** For products that are about to be read, and would otherwise be read again in the next round. */
export async function claimThese(transaction: Knex, productIds: string[]): Promise<string[]> {
  if (productIds.length > 0)
    await due(transaction).where({ kind: "product" }).whereIn("subject_id", productIds).delete()
  return productIds
}
