import type { ExecArgs } from "@medusajs/framework/types"
import { CURRENCY_CODE } from "#contract/money"
import { databaseOf } from "../database"
import { ORDER_CLOCK_LOCK } from "../queries/orders/desk-search"

// What the desk lists, filters, counts and searches by. Triggers keep it, as the last part of each
// transaction that writes to an order, so it is never behind Medusa's rows.
const TABLES = `
  drop table if exists order_index, order_tally;

  create table order_index (
    id text primary key,
    number integer not null,
    status text not null,
    -- From \`order_money\`, which is too slow to ask for each row of a list.
    total float8 not null,
    balance float8 not null,
    titles text[] not null,
    -- The balance of a delivered order that has no plan, if it is above 0.
    due numeric not null,
    -- Its parcel came back, or is on its way back.
    refused boolean not null,
    courier text,
    tracking_number text,
    parcel_state text,
    sent_at timestamptz,
    delivered_at timestamptz,
    -- The day of the first part of its plan that is not paid.
    next_due date,
    -- On the road, or delivered by a courier whose money is still to come.
    is_out boolean not null,
    -- The tracking numbers of all its parcels, as \`trackingKey\` writes them.
    tracking text[] not null,
    name text not null,
    phone text not null,
    imeis text not null,
    -- Every 3 letters of the name and 4 digits of the phone and the IMEIs.
    terms text[] not null
  );
  create index on order_index (number);
  create index on order_index (status, number);
  create index on order_index (number) where due > 0;
  create index on order_index (number) where balance < 0;
  create index on order_index (sent_at) where is_out;
  create index on order_index (next_due) where next_due is not null;
  create index on order_index (sent_at) where parcel_state = 'lost';
  create index on order_index using gin (tracking) with (fastupdate = off);
  create index on order_index (right(phone, 10));
  create index on order_index using gin (terms) with (fastupdate = off);

  -- Medusa erases a draft, and a program that syncs has to hear of it.
  create table if not exists deleted_order (id text primary key, deleted_at timestamptz not null);
  -- A row for each state, for 'unpaid', and for the money of each day in Karachi.
  create table order_tally (name text primary key, count integer not null, amount numeric not null)`

const OWN = "select changed.order_id"
const ofLine = (id: string): string =>
  `select order_id from order_item where item_id = changed.${id}`
const ofMethod = (id: string): string =>
  `select order_id from order_shipping where shipping_method_id = changed.${id}`
const ofParcel = (id: string): string =>
  `select order_id from order_fulfillment where fulfillment_id = changed.${id}`

/** Every table that a change to an order is written to, and how a row of it finds its orders. */
const SOURCES = {
  order: "select changed.id",
  order_address: `select id from "order" where shipping_address_id = changed.id`,
  order_item: OWN,
  order_line_item: ofLine("id"),
  order_line_item_adjustment: ofLine("item_id"),
  order_line_item_tax_line: ofLine("item_id"),
  order_shipping: OWN,
  order_shipping_method: ofMethod("id"),
  order_shipping_method_adjustment: ofMethod("shipping_method_id"),
  order_shipping_method_tax_line: ofMethod("shipping_method_id"),
  order_credit_line: OWN,
  order_transaction: OWN,
  order_fulfillment: OWN,
  fulfillment: ofParcel("id"),
  fulfillment_label: ofParcel("fulfillment_id"),
  imei_record: OWN,
  desk_note: OWN,
  courier_settlement: OWN,
  chat_ticket: "select changed.id",
}

const INDEXED = [
  ...["number", "status", "total", "balance", "titles", "due", "name", "phone", "imeis", "terms"],
  ...[
    "refused",
    "courier",
    "tracking_number",
    "parcel_state",
    "sent_at",
    "delivered_at",
    "next_due",
    "is_out",
    "tracking",
  ],
]

// The state is `statusOf` in `src/domain/orders/status.ts`. The tests in `backend/test/desk` compare
// each order with its row in the list, which holds the two together.
const INDEXING = `
  create or replace function pieces_of(whole text, size integer) returns text[]
  language sql immutable as $$
    select array(select substr(whole, start, size) from generate_series(1, length(whole) - size + 1) start)
  $$;

  create or replace function courier_key(name text) returns text language sql immutable as $$
    select regexp_replace(regexp_replace(lower(name),
      '\\m(courier|couriers|express|logistics|and)\\M|[[:punct:][:space:]]', '', 'g'), 's$', '')
  $$;

  create or replace function index_order(the_order text) returns void language plpgsql as $$
  declare
    o record;
    sent record;
    entry order_index;
  begin
    perform from order_index where id = the_order for update;
    select "order".*, first_name, last_name, address.phone into o
    from "order" left join order_address address on address.id = shipping_address_id
    where "order".id = the_order and "order".deleted_at is null and currency_code = '${CURRENCY_CODE}';
    if not found then
      delete from order_index where id = the_order;
      return;
    end if;

    select count(*) filter (where parcel.canceled_at is null) as live,
      every(parcel.delivered_at is not null) filter (where parcel.canceled_at is null) as arrived,
      (array_agg(parcel.metadata order by parcel.created_at))[1] as first,
      (array_agg(number order by parcel.created_at))[1] as number,
      min(parcel.created_at) as at,
      coalesce(max(parcel.delivered_at), max(parcel.created_at), o.created_at) as arrived_at,
      array_agg(upper(translate(number, ' ''.-', '') collate "C")) filter (where number <> '') as numbers
    into sent
    from order_fulfillment link join fulfillment parcel on parcel.id = link.fulfillment_id
    left join fulfillment_label label on label.fulfillment_id = parcel.id and label.deleted_at is null,
      coalesce(nullif(label.tracking_number, ''), parcel.metadata ->> 'tracking_number') as number
    where link.order_id = o.id and link.deleted_at is null and parcel.deleted_at is null
      and coalesce(parcel.canceled_at >= o.canceled_at, parcel.canceled_at is null);

    entry.id := o.id;
    entry.number := o.display_id;
    entry.status := case
      when o.status = 'draft' then 'new'
      when o.status = 'canceled' or o.canceled_at is not null or o.is_draft_order then 'cancelled'
      when o.status in ('completed', 'archived') then 'delivered'
      when sent.live = 0 then 'confirmed'
      when sent.arrived and not exists (
        select from order_item where order_id = o.id and version = o.version
          and deleted_at is null and fulfilled_quantity < quantity
      ) then 'delivered'
      else 'dispatched' end;
    select total, balance into entry.total, entry.balance from order_money(o.id);
    entry.delivered_at := case entry.status when 'delivered' then sent.arrived_at end;
    -- As \`planOf\` fills the parts.
    select coalesce(min(day) filter (where so_far > entry.total - entry.balance), max(day)) into entry.next_due
    from (
      select day, sum(amount) over (order by day) as so_far
      from chat_ticket, jsonb_to_recordset(plan) as part (day date, amount numeric)
      where id = o.id and entry.balance > 0 and entry.status <> 'cancelled'
    ) as parts;
    entry.due := case when entry.status = 'delivered' and entry.next_due is null then greatest(entry.balance, 0) else 0 end;
    entry.titles := array(
      select line.title from order_item item join order_line_item line on line.id = item.item_id
      where item.order_id = o.id and item.version = o.version and item.deleted_at is null
      order by line.metadata -> 'position', line.id
    );
    entry.courier := nullif(sent.first ->> 'courier', '');
    entry.tracking_number := sent.number;
    entry.tracking := coalesce(sent.numbers, '{}');
    entry.sent_at := sent.at;
    entry.parcel_state := case
      when (entry.status, sent.first ->> 'parcel_state') in (('dispatched', 'returning'), ('cancelled', 'lost'))
      then sent.first ->> 'parcel_state'
    end;
    entry.refused := coalesce(entry.parcel_state = 'returning', entry.status = 'cancelled' and sent.at is not null);
    entry.is_out := case entry.status
      when 'dispatched' then not exists (select from chat_ticket where id = o.id and pickup)
      else entry.due > 0 and entry.courier is not null
        and not exists (select from courier_settlement where order_id = o.id and outcome = 'delivered')
    end;
    -- A name may hold the joiners and direction marks that a search term has lost.
    entry.name := translate(concat_ws(' ', o.first_name, o.last_name),
      'ABCDEFGHIJKLMNOPQRSTUVWXYZ\u200c\u200d\u200e\u200f', 'abcdefghijklmnopqrstuvwxyz');
    entry.phone := regexp_replace(coalesce(o.phone, ''), '[^0-9]', '', 'g');
    select coalesce(string_agg(imei, ' '), '') into entry.imeis from imei_record where order_id = o.id;
    entry.terms := pieces_of(entry.name, 3) || pieces_of(entry.phone, 4) || pieces_of(entry.imeis, 4);

    insert into order_index select entry.*
    on conflict (id) do update set (${INDEXED.join()}) = (${INDEXED.map((name) => `entry.${name}`).join()})
    where order_index is distinct from entry;
  end $$;

  create or replace function note_order_change(the_order text) returns void language plpgsql as $$
  declare
    was_known boolean := exists (select from order_index where id = the_order);
    entry json;
  begin
    perform pg_advisory_xact_lock_shared(${ORDER_CLOCK_LOCK});
    update "order" set updated_at = clock_timestamp() where id = the_order;
    perform index_order(the_order);
    perform book_order(the_order);
    select json_build_object('id', id, 'number', number, 'status', status, 'total', total, 'balance', balance)
    into entry from order_index where id = the_order;
    if entry is not null then
      if not was_known then perform announce_to_staff(the_order); end if;
      perform announce(case when was_known then 'order.updated' else 'order.created' end, entry);
      delete from deleted_order where id = the_order;
    elsif was_known then
      perform announce('order.updated', json_build_object('id', the_order, 'deleted', true));
      insert into deleted_order values (the_order, clock_timestamp());
    end if;
  end $$;

  create or replace function index_orders() returns trigger language plpgsql as $$
  declare
    changed record := coalesce(new, old);
    orders text[];
    the_order text;
    -- All of a transaction's writes are made by now, so once is enough for each order.
    done text := coalesce(current_setting('gadgethub.indexed', true), '');
  begin
    -- The time that \`note_order_change\` has just set is no change.
    if tg_table_name = 'order' and to_jsonb(old) - 'updated_at' = to_jsonb(new) - 'updated_at' then
      return null;
    end if;
    case tg_table_name
      ${Object.entries(SOURCES)
        .map(([table, ids]) => `when '${table}' then orders := array(${ids});`)
        .join("\n")}
    end case;
    foreach the_order in array orders loop
      continue when the_order is null or strpos(done, ' ' || the_order || ' ') > 0;
      perform note_order_change(the_order);
      done := set_config('gadgethub.indexed', left(' ' || the_order || ' ' || done, 30000), true);
    end loop;
    return null;
  end $$;

  select index_order(id) from "order";
  select book_order(id) from order_index;

  create index if not exists order_updated_at on "order" (updated_at);
  update "order" o set updated_at = (select max(created_at) from order_transaction where order_id = o.id)
  where exists (select from order_transaction where order_id = o.id and created_at > o.updated_at)`

const COUNTING = `
  create or replace function tally_orders() returns trigger language plpgsql as $$
  begin
    insert into order_tally as tally
    select name, sum(count), sum(amount) from (values
      (old.status, -1, 0), (new.status, 1, 0),
      ('unpaid', -sign(old.due), -old.due), ('unpaid', sign(new.due), new.due)
    ) as change (name, count, amount)
    where name is not null group by name having sum(count) <> 0 or sum(amount) <> 0
    -- So that two transactions take their rows in the same order, and can't deadlock.
    order by name
    on conflict (name) do update
    set count = tally.count + excluded.count, amount = tally.amount + excluded.amount;
    return null;
  end $$;

  create or replace function tally_money() returns trigger language plpgsql as $$
  begin
    insert into order_tally as tally
    select to_char(at at time zone 'Asia/Karachi', 'YYYY-MM-DD'), 0, sum(amount) from (values
      (old.created_at, -old.amount, old.deleted_at, old.currency_code, old.reference_id),
      (new.created_at, new.amount, new.deleted_at, new.currency_code, new.reference_id)
    ) as change (at, amount, deleted_at, currency, reference)
    where currency = '${CURRENCY_CODE}' and deleted_at is null and method_of(reference) <> 'trade_in' group by 1
    on conflict (name) do update set amount = tally.amount + excluded.amount;
    return null;
  end $$;

  insert into order_tally
  select status, count(*), 0 from order_index group by status
  union all select 'unpaid', count(*), coalesce(sum(due), 0) from order_index where due > 0
  union all select to_char(created_at at time zone 'Asia/Karachi', 'YYYY-MM-DD'), 0, sum(amount)
  from order_transaction where deleted_at is null and currency_code = '${CURRENCY_CODE}' and method_of(reference_id) <> 'trade_in' group by 1;

  create trigger tally_orders after insert or update or delete on order_index
  for each row execute function tally_orders()`

function atCommit(work: string, table: string): string {
  return `drop trigger if exists ${work} on "${table}";
    create constraint trigger ${work} after insert or update or delete on "${table}"
    deferrable initially deferred for each row execute function ${work}()`
}

export default async function indexOrders({ container }: ExecArgs): Promise<void> {
  const triggers = Object.keys(SOURCES).map((table) => atCommit("index_orders", table))
  const parts = [TABLES, INDEXING, COUNTING, atCommit("tally_money", "order_transaction")]
  await databaseOf(container).raw([...parts, ...triggers].join(";"))
}
