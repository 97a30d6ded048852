import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

const raw = (number: string): string =>
  `jsonb_build_object('value', (${number})::text, 'precision', 20)`

// Format 1 let orders take units from any location in the shop's sales channel. What such a location
// holds moves to the shop's own. Any other keeps its units, which were never on sale.
const SQL = `
  create temporary table merged on commit drop as
  select location.id, store.default_location_id as shops from store, stock_location location
  where store.deleted_at is null and location.id <> store.default_location_id
    and exists (select from stock_location where id = store.default_location_id and deleted_at is null)
    and (
      exists (select from reservation_item where location_id = location.id and deleted_at is null)
      or exists (
        select from sales_channel_stock_location where stock_location_id = location.id
          and sales_channel_id = store.default_sales_channel_id and deleted_at is null));

  with emptied as (
    update inventory_level level set deleted_at = now() from merged
    where location_id = merged.id and deleted_at is null returning level.*, shops
  )
  insert into inventory_level as level
    (id, inventory_item_id, location_id, stocked_quantity, reserved_quantity, incoming_quantity)
  select min(id) || '_moved', inventory_item_id, shops,
    sum(stocked_quantity), sum(reserved_quantity), sum(incoming_quantity)
  from emptied group by inventory_item_id, shops
  on conflict (inventory_item_id, location_id) where deleted_at is null do update set
    stocked_quantity = level.stocked_quantity + excluded.stocked_quantity,
    reserved_quantity = level.reserved_quantity + excluded.reserved_quantity,
    incoming_quantity = level.incoming_quantity + excluded.incoming_quantity;

  update inventory_level set raw_stocked_quantity = ${raw("stocked_quantity")},
    raw_reserved_quantity = ${raw("reserved_quantity")},
    raw_incoming_quantity = ${raw("incoming_quantity")}
  where location_id in (select shops from merged);

  update reservation_item set location_id = shops from merged where location_id = merged.id;
  update fulfillment set location_id = shops from merged where location_id = merged.id;
  update "return" set location_id = shops from merged where location_id = merged.id;

  update sales_channel_stock_location set deleted_at = now()
  where stock_location_id in (select id from merged) and deleted_at is null
    and sales_channel_id in (select default_sales_channel_id from store)`

export default async function keepOneLocation({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
