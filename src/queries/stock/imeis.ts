import type { MedusaContainer } from "@medusajs/framework/types"
import type { ImeiSale } from "#contract/desk"
import { warrantyEnd } from "#contract/warranty"
import { databaseOf } from "../../database"
import { timeOf, type ImeiRecord } from "../../domain/orders/records"
import { readActorNames } from "../accounts/team"

// Whether a phone is out follows from Medusa's parcel and line, so it holds whatever changed those.
const RECORDS = `
  select record.id, record.imei, record.order_id, record.line_id, record.parcel_id,
    o.display_id as number, line.title, parcel.created_at as at, record.created_by as by,
    line.metadata ->> 'warranty' as warranty, (select delivered_at from order_index where id = o.id),
    (back - outlasted)::int as unnamed, item.quantity::int as units,
    (select count(*)::int from imei_record other where other.order_id = o.id
      and other.line_id = line.id and other.parcel_id = parcel.id) as recorded,
    case
      when parcel.canceled_at < coalesce(o.canceled_at, 'infinity') then 'undone'
      when o.canceled_at is not null and parcel.metadata ->> 'parcel_state' = 'lost' then 'lost'
      when o.canceled_at is not null then 'came_back'
      when returned_at is not null or back >= item.quantity then 'returned'
      when exists (
        select from purchase_line bought join purchase on purchase.id = bought.purchase_id
        where bought.imeis @> array[record.imei] and seller is not null and purchase.at > parcel.created_at
      ) then 'bought_back'
      when back > outlasted then 'maybe_returned'
      else 'out' end as outcome,
    case when return_id is not null then returned_at
      when parcel.metadata ->> 'parcel_state' is distinct from 'lost' then parcel.canceled_at
    end as back_at,
    case when return_id is not null
      then (select min(note) from return_item where return_id = record.return_id)
      when o.canceled_at is not null then (select cancel_reason from chat_ticket where id = o.id)
    end as reason
  from imei_record record
  join "order" o on o.id = record.order_id and o.deleted_at is null
  join fulfillment parcel on parcel.id = record.parcel_id
  join order_line_item line on line.id = record.line_id
  join order_item item on item.item_id = line.id and item.order_id = o.id
    and item.version = o.version and item.deleted_at is null,
  lateral (select return_received_quantity + return_dismissed_quantity as back) as counted
  where ?? = any(?) order by record.id`

/** Oldest first. */
export async function readImeiRecords(
  container: MedusaContainer,
  filter: { imei: string[] } | { order_id: string[] },
): Promise<ImeiRecord[]> {
  const [column, values] = "imei" in filter ? ["imei", filter.imei] : ["order_id", filter.order_id]
  if (values.length === 0) return []
  const bindings = [`record.${column}`, values]
  return (await databaseOf(container).raw<{ rows: ImeiRecord[] }>(RECORDS, bindings)).rows
}

// A unit that came back damaged is in no count until its variant's has been raised.
const NOT_RESTOCKED = `
  select record.imei, o.display_id as number
  from imei_record record join "order" o on o.id = record.order_id
  join return_item back on back.return_id = record.return_id and back.damaged_quantity > 0
  join order_line_item line on line.id = record.line_id
  join product_variant variant on variant.id = line.variant_id
    and variant.manage_inventory and variant.deleted_at is null
  where record.imei = any(?) and not exists (
    select from product_variant_inventory_item link join stock_movement movement using (inventory_item_id)
    where link.variant_id = variant.id and movement.created_at > back.created_at
      and movement.change > 0 and movement.order_id is null)
  limit 1`

/** One of these phones that was returned, and has not been put back in stock. */
export async function findNotRestocked(
  container: MedusaContainer,
  imeis: string[],
): Promise<Pick<ImeiRecord, "imei" | "number"> | undefined> {
  return (await databaseOf(container).raw<{ rows: ImeiRecord[] }>(NOT_RESTOCKED, [imeis])).rows[0]
}

const SENT_BACK = `
  select imei, purchase.number
  from stock_movement movement join purchase_line line on line.id = purchase_line_id
  join purchase on purchase.id = purchase_id, unnest(movement.imeis) imei
  where reason = 'purchase_return' and purchase_line_id is not null and imei = any(?) and not exists (
    select from purchase_line again join purchase later on later.id = again.purchase_id
    where again.imeis @> array[imei] and later.at >= purchase.at)
  order by movement.id desc limit 1`

/** One of these phones that went back to its seller, and has not been received since. */
export async function findSentBack(
  container: MedusaContainer,
  imeis: string[],
): Promise<{ imei: string; number: number } | undefined> {
  const { rows } = await databaseOf(container).raw<{ rows: { imei: string; number: number }[] }>(
    SENT_BACK,
    [imeis],
  )
  return rows[0]
}

export async function readImeiHistory(
  container: MedusaContainer,
  imei: string,
): Promise<ImeiSale[]> {
  const [records, withActorName] = await Promise.all([
    readImeiRecords(container, { imei: [imei] }),
    readActorNames(container),
  ])
  return records.map(
    ({ order_id, number, title, outcome, reason, by, at, back_at, warranty, delivered_at }) => {
      const times = {
        at: timeOf(at),
        back_at: back_at && timeOf(back_at),
        warranty_until: warrantyEnd(warranty, delivered_at),
      }
      return withActorName({ order_id, number, title, outcome, reason, by, ...times })
    },
  )
}
