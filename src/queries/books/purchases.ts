import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { Purchase, Supplier, SupplierEntry } from "#contract/purchases"
import { databaseOf } from "../../database"
import { notFound } from "../../errors"
import { readActorNames } from "../accounts/team"

const PURCHASE = `purchase.id, purchase.number, seller, reference, by, at,
  (select json_build_object('id', id, 'name', name) from supplier where id = supplier_id) as supplier,
  (select json_build_object('id', id, 'number', display_id) from "order" where id = order_id) as "order",
  (select coalesce(sum((quantity - returned) * unit_cost), 0) from purchase_line where purchase_id = purchase.id) as total,
  array(
    select to_jsonb(line) - 'purchase_id' - 'position' - 'inventory_item_id' from purchase_line line
    where purchase_id = purchase.id order by position
  ) as lines`

export type PurchaseQuery = Paging & { id?: string; order_id?: string; imei?: string }

export async function readPurchases(
  container: MedusaContainer,
  { limit, offset, imei, ...which }: PurchaseQuery,
): Promise<{ purchases: Purchase[]; count: number }> {
  const database = databaseOf(container)
  const all = database("purchase").where(which)
  if (imei)
    all.whereRaw("id in (select purchase_id from purchase_line where imeis @> array[?])", [imei])
  const [purchases, [counted], withActorName] = await Promise.all([
    all
      .clone()
      .orderBy("number", "desc")
      .limit(limit)
      .offset(offset)
      .select<Purchase[]>(database.raw(PURCHASE)),
    all.count<{ count: string }[]>(),
    readActorNames(container),
  ])
  return { purchases: purchases.map(withActorName), count: Number(counted?.count) }
}

export async function readPurchase(container: MedusaContainer, id: string): Promise<Purchase> {
  return (
    (await readPurchases(container, { id, limit: 1, offset: 0 })).purchases[0] ?? noSuchPurchase()
  )
}

export function noSuchPurchase(): never {
  notFound("No purchase has this id.")
}

/** By variant id. One that is not in the shop is absent. */
export async function readVariantNames(
  container: MedusaContainer,
  ids: string[],
): Promise<Map<string, { title: string; product_id: string }>> {
  const { rows } = await databaseOf(container).raw<{
    rows: Record<"id" | "title" | "product_id", string>[]
  }>(
    `select variant.id, product_id, product.title || case
       when exists (select from product_variant where product_id = product.id and id <> variant.id and deleted_at is null)
       then ' (' || variant.title || ')' else '' end as title
     from product_variant variant join product on product.id = product_id and product.deleted_at is null
     where variant.id = any(?) and variant.deleted_at is null`,
    [ids],
  )
  return new Map(rows.map(({ id, ...names }) => [id, names]))
}

interface Bought {
  imei: string
  number: number
  /** Of its variant. */
  on_hand: number
}

/** The latest purchase of each of these IMEIs. */
export async function readBought(container: MedusaContainer, imeis: string[]): Promise<Bought[]> {
  const { rows } = await databaseOf(container).raw<{ rows: Bought[] }>(
    `select distinct on (imei) imei, number,
      (select coalesce(sum(stocked_quantity), 0)::float from inventory_level where inventory_item_id = line.inventory_item_id and deleted_at is null) as on_hand
    from unnest(?::text[]) imei
    join purchase_line line on line.imeis @> array[imei]  join purchase on purchase.id = purchase_id
    order by imei, at desc`,
    [imeis],
  )
  return rows
}

// A bill and its returns follow their purchase's lines, so a correction changes them too.
const LEDGER = `(
  select supplier_id, id, 'bill' as kind, by, at, null as method, concat_ws(', ', 'Purchase #' || number, reference) as note,
    (select coalesce(sum(quantity * unit_cost), 0) from purchase_line where purchase_id = purchase.id) as amount
  from purchase
  union all
  select supplier_id, purchase.id, 'return', created_by, created_at, null, -change || ' × ' || title, change::float * coalesce(line.unit_cost, 0)
  from stock_movement join purchase_line line on line.id = purchase_line_id join purchase on purchase.id = purchase_id
  where reason = 'purchase_return'
  union all
  select supplier_id, id, kind, by, at, method, note, case when kind in ('opening', 'charge', 'refund') then amount else -amount end
  from book_entry where undone_at is null
) as ledger`

export async function readSuppliers(container: MedusaContainer, id?: string): Promise<Supplier[]> {
  const database = databaseOf(container)
  return await database("supplier")
    .where(id ? { id } : {})
    .orderBy("name_key")
    .select<Supplier[]>(
      "id",
      "name",
      database.raw(
        `(select coalesce(sum(amount), 0) from ${LEDGER} where supplier_id = supplier.id) as balance`,
      ),
    )
}

export async function readSupplier(
  container: MedusaContainer,
  id: string,
  { limit, offset }: Paging,
): Promise<{ supplier: Supplier; entries: SupplierEntry[]; count: number }> {
  const database = databaseOf(container)
  const own = database(database.raw(LEDGER)).where({ supplier_id: id })
  const [[supplier], entries, [counted], withActorName] = await Promise.all([
    readSuppliers(container, id),
    own
      .clone()
      .orderByRaw("at desc, kind desc")
      .limit(limit)
      .offset(offset)
      .select<SupplierEntry[]>("id", "kind", "amount", "method", "note", "by", "at"),
    own.count<{ count: string }[]>(),
    readActorNames(container),
  ])
  return {
    supplier: supplier ?? notFound("No supplier has this id."),
    entries: entries.map(withActorName),
    count: Number(counted?.count),
  }
}
