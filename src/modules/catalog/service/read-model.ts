import { hash } from "node:crypto"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { CatalogRow } from "../../../domain/catalog/row"
import type { Taxonomy } from "../../../domain/products/taxonomy"
import { addChanges, claimCauses, claimProducts, claimThese, type CatalogChange } from "./changes"
import { recordPrices } from "./price-history"

/** How the writer reads Medusa, which a module can't do by itself. */
export interface CatalogSource {
  /** The changes to products that follow from the given ones. */
  trace(causes: CatalogChange[]): Promise<CatalogChange[]>
  /** The rows of those among the products that still exist. */
  rows(productIds: string[]): Promise<CatalogRow[]>
  taxonomy(): Promise<Taxonomy>
}

/**
 * Claims, reads and commits one batch, or the given products. Only one writer is ever between those
 * three, on any server, so a slow read can't overwrite a newer one; and a crash gives the claimed
 * changes back.
 */
export async function writeBatch(
  database: Knex,
  source: CatalogSource,
  productIds?: string[],
): Promise<void> {
  await database.transaction(async (transaction) => {
    await transaction.raw("select pg_advisory_xact_lock(hashtext('catalog-writer'))")

    const ids = await (productIds
      ? claimThese(transaction, productIds)
      : claimBatch(transaction, source))
    const rowsChanged =
      ids.length > 0 && (await replaceRows(transaction, ids, await source.rows(ids)))

    const taxonomy = JSON.stringify(await source.taxonomy())
    await transaction("catalog_state")
      .whereRaw("? or taxonomy <> ?", [rowsChanged, taxonomy])
      .update({ taxonomy, version: transaction.raw("gen_random_uuid()") })
  })
}

async function claimBatch(transaction: Knex, source: CatalogSource): Promise<string[]> {
  const causes = await claimCauses(transaction)
  await addChanges(transaction, await source.trace(causes))
  if (causes.some(({ kind }) => kind === "everything")) await recheckOwnRows(transaction)
  return claimProducts(transaction)
}

// Medusa can't list a product that was erased without an event.
async function recheckOwnRows(transaction: Knex): Promise<void> {
  await transaction.raw(`
    insert into catalog_change (kind, subject_id, background)
    select 'product', id, true from catalog_product`)
}

async function replaceRows(transaction: Knex, ids: string[], rows: CatalogRow[]): Promise<boolean> {
  const existing = new Set(rows.map(({ summary }) => summary.id))
  const gone = ids.filter((id) => !existing.has(id))
  const removed =
    gone.length === 0 ? 0 : await transaction("catalog_product").whereIn("id", gone).delete()
  if (rows.length === 0) return removed > 0

  const written = await transaction("catalog_product")
    .insert(
      rows.map((row) => ({
        id: row.summary.id,
        digest: hash("sha1", JSON.stringify(row), "base64url"),
        summary: JSON.stringify(row.summary),
        document: row.document && JSON.stringify(row.document),
      })),
    )
    .onConflict("id")
    .merge()
    .whereRaw("catalog_product.digest <> excluded.digest")
    .returning<{ id: string }[]>("id")
  await recordHandles(transaction, rows)
  await recordPrices(
    transaction,
    rows.filter(({ summary }) => written.some(({ id }) => id === summary.id)),
  )
  return removed + written.length > 0
}

/** Every handle that a product has had, kept until it is deleted: its links may have been shared. */
const TABLE = "catalog_address"

async function recordHandles(transaction: Knex, rows: CatalogRow[]): Promise<void> {
  await transaction(TABLE)
    .insert(rows.map(({ summary }) => ({ handle: summary.handle, product_id: summary.id })))
    .onConflict("handle")
    .merge()
    .whereRaw(`${TABLE}.product_id <> excluded.product_id`)
}

/** Leaves a handle that has come to lead elsewhere as it is. */
export async function addHandles(
  database: Knex,
  product_id: string,
  handles: string[],
): Promise<void> {
  if (handles.length === 0) return
  await database(TABLE)
    .insert(handles.map((handle) => ({ handle, product_id })))
    .onConflict("handle")
    .ignore()
}

/** The handle that the product which had this one has now, or else this one. */
export async function currentHandle(database: Knex, handle: string): Promise<string> {
  const found = await database(TABLE)
    .join("catalog_product", "id", "product_id")
    .where({ handle })
    .first<{ now: string } | undefined>(database.raw("summary ->> 'handle' as now"))
  return found?.now ?? handle
}

export function handlesFrom(database: Knex, start: string): Promise<string[]> {
  return database(TABLE).whereRaw("starts_with(handle, ?)", [start]).pluck<string[]>("handle")
}

export async function readVersion(database: Knex): Promise<string> {
  const { version } = await database("catalog_state").first<{ version: string }>("version")
  return version
}
