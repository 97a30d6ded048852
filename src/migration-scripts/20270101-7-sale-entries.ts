import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

// What reports add up: an order's sales and costs, by its line and by the day on which each counts.
// They are written anew with each change of the order, so whatever is undone leaves no trace.
const SQL = `
  create table if not exists sale_entry (
    order_id text not null,
    day date not null,
    product text not null,
    title text not null,
    brand text not null,
    channel text not null,
    staff text not null,
    units numeric not null,
    sales numeric not null,
    discounts numeric not null,
    returns numeric not null,
    cost numeric not null,
    courier_charges numeric not null,
    sales_without_cost numeric not null,
    charges_without_cost numeric not null
  );
  create index if not exists sale_entry_day on sale_entry (day);
  create index if not exists sale_entry_order on sale_entry (order_id);
  create index if not exists order_transaction_time on order_transaction (created_at);

  -- A capture's is on its collection. What the dashboard records has none.
  create or replace function method_of(reference text) returns text language sql stable as $$
    select coalesce(
      (select metadata ->> 'method' from refund where id = reference),
      (select collection.metadata ->> 'method' from capture join payment on payment.id = payment_id
        join payment_collection collection on collection.id = payment_collection_id where capture.id = reference),
      'other')
  $$;

  create or replace function book_order(the_order text) returns void language plpgsql as $$
  declare
    entry record;
    money record;
  begin
    delete from sale_entry where order_id = the_order;
    select order_index.status, delivered_at, parcel_state, o.version, o.canceled_at,
      coalesce(channel, 'medusa') as channel, coalesce(entered_by, confirmed_by, '') as staff
    into entry from order_index join "order" o using (id) left join chat_ticket using (id) where id = the_order;
    if not found or entry.status in ('new', 'confirmed', 'dispatched')
      and not exists (select from courier_settlement where order_id = the_order) then return; end if;
    select * into money from order_money(the_order);

    with movement as (
      select link.variant_id, m.created_at as at, m.change, m.costed, m.worth, m.reason = 'return' as is_return
      from stock_movement m, lateral (
        select distinct variant_id from product_variant_inventory_item where inventory_item_id = m.inventory_item_id
      ) as link
      where m.order_id = the_order and not exists (
        select from stock_movement back join stock_movement undoing on undoing.undoes = back.id
        where back.order_id = the_order and undoing.order_id = the_order and back.reason = 'return' and m.id in (back.id, undoing.id))
    ), line as (
      select *, sum(worth + 0.001) over (order by id) / sum(worth + 0.001) over () as upto,
        (worth + 0.001) / sum(worth + 0.001) over () as share
      from (
        select line.id, variant_id, coalesce(product_id, title) as product, title, coalesce(product_collection, '') as brand, item.quantity,
          round(item.quantity * coalesce(item.unit_price, line.unit_price)) as price,
          (money.costs ->> line.id)::numeric as worth,
          item.quantity / sum(item.quantity) over (partition by variant_id) as of_variant
        from order_item item join order_line_item line on line.id = item.item_id
        where item.order_id = the_order and item.version = entry.version and item.deleted_at is null and item.quantity > 0
      ) as own, lateral (
        select coalesce(-sum(m.worth), 0) * of_variant as cost,
          1 - least(coalesce(sum(m.costed) / nullif(sum(m.change), 0), 0), 1) as unknown
        from movement m where m.variant_id = own.variant_id and not is_return
      ) as costs
    ), action as (
      select greatest(coalesce(change.confirmed_at, change.created_at), entry.delivered_at) as at, action.*
      from order_change change join order_change_action action on action.order_change_id = change.id and action.deleted_at is null
      where change.order_id = the_order and change.status = 'confirmed' and change.metadata ->> 'undoes' is null
        and not exists (select from order_change where order_id = the_order and metadata ->> 'undoes' = change.id)
    ), returned as (
      -- As \`returnValue\` rounds it.
      select id, at, units, ceil(worth * so_far / quantity - 0.5) - ceil(worth * (so_far - units) / quantity - 0.5) as amount
      from (
        select line.*, at, (details ->> 'quantity')::numeric as units,
          sum((details ->> 'quantity')::numeric) over (partition by line.id order by at, action.id) as so_far
        from action join line on line.id = details ->> 'reference_id'
        where action.action like 'RECEIVE%' and entry.status = 'delivered'
      ) as steps
    ), credit as (
      select at, round(amount) as amount from action
      where action.action = 'CREDIT_LINE_ADD' and case entry.status
        when 'delivered' then coalesce(reference, '') not in ('Rounding', 'Cancellation')
        when 'cancelled' then reference = 'Kept'
      end
    ), whole (at, sales, discounts, charges) as (
      -- What is the whole order's is shared among its lines. First the delivery, with any tax or rounding.
      select entry.delivered_at, money.total::numeric - (select sum(worth) from line)
        + (select coalesce(sum(amount), 0) from returned) + (select coalesce(sum(amount), 0) from credit), 0, 0
      where entry.status = 'delivered'
      union all select at, -amount, greatest(amount, 0), 0 from credit
      union all select created_at, 0, 0, (collected - net)::numeric from courier_settlement where order_id = the_order
    ), event (line_id, at, units, sales, discounts, returns, cost, charges) as (
      select id, entry.delivered_at, quantity, worth, greatest(price - worth, 0), 0, round(cost), 0 from line where entry.status = 'delivered'
      union all select id, entry.canceled_at, 0, 0, 0, 0, round(cost), 0 from line where entry.parcel_state = 'lost'
      union all select id, at, -units, -amount, 0, amount, 0, 0 from returned
      union all select line.id, greatest(at, entry.delivered_at), 0, 0, 0, 0, -round(m.worth * of_variant), 0
        from movement m join line using (variant_id) where is_return and entry.status = 'delivered'
      union all select line.id, at, 0, round(sales * upto) - round(sales * (upto - share)),
        round(discounts * upto) - round(discounts * (upto - share)), 0, 0,
        round(charges * upto, 2) - round(charges * (upto - share), 2)
        from whole, line
    )
    insert into sale_entry
    select the_order, (at at time zone 'Asia/Karachi')::date, product, title, brand, entry.channel, entry.staff,
      sum(units), sum(sales), sum(discounts), sum(returns), sum(event.cost), sum(charges),
      case when entry.status = 'delivered' then round(sum(sales) * unknown) else 0 end,
      case when entry.status = 'delivered' then sum(charges) * unknown else 0 end
    from event join line on line.id = line_id
    group by 2, line.id, product, title, brand, unknown;
  end $$`

export default async function defineSaleEntries({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
