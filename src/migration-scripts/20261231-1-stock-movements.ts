import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

// A trigger sees every change of a count, whichever route or workflow makes it, and is part of the
// same transaction. `setStockCause` tells it why.
const SQL = `
  lock table inventory_level;

  create table if not exists stock_movement (
    id bigint generated always as identity primary key,
    inventory_item_id text not null,
    location_id text not null,
    change numeric not null,
    reason text not null,
    order_id text,
    created_by text,
    created_at timestamptz not null default clock_timestamp()
  );
  create index if not exists stock_movement_item on stock_movement (inventory_item_id, id);

  insert into stock_movement (inventory_item_id, location_id, change, reason)
  select inventory_item_id, location_id, stocked_quantity, 'opening' from inventory_level
  where deleted_at is null and stocked_quantity <> 0 and not exists (select from stock_movement);

  create or replace function note_stock_movement() returns trigger language plpgsql as $$
  declare
    cause jsonb := nullif(current_setting('gadgethub.stock_cause', true), '');
  begin
    insert into stock_movement (inventory_item_id, location_id, change, reason, order_id, created_by)
    select item, place, sum(units), coalesce(cause ->> 'reason', 'count'),
      cause ->> 'order_id', cause ->> 'by'
    from (values
      (old.inventory_item_id, old.location_id, -old.stocked_quantity, old.deleted_at),
      (new.inventory_item_id, new.location_id, new.stocked_quantity, new.deleted_at)
    ) as side (item, place, units, deleted_at)
    where deleted_at is null group by item, place having sum(units) <> 0;
    return null;
  end $$;

  create or replace trigger note_stock_movement after insert or update or delete on inventory_level
  for each row execute function note_stock_movement()`

export default async function recordStockMovements({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
