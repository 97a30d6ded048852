import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

// The one place where an order's money is worked out, from Medusa's own rows. Medusa's totals keep
// fractions of a rupee, and its order and its summary round them differently. The references of
// credit lines are `Credit` in `src/domain/orders/adjustments.ts`.
const SQL = `
  create or replace function order_money(the_order text) returns table (
    subtotal float8, discount float8, returns float8, delivery_charge float8, fees float8,
    total float8, written_off float8, paid float8, balance float8, costs jsonb
  ) language plpgsql stable as $$
  declare
    this record;
    goods numeric;
    carriage numeric;
    credited numeric;
    kept numeric;
  begin
    select version, status = 'canceled' or canceled_at is not null
      or (is_draft_order and status <> 'draft') as is_cancelled
    into this from "order" where id = the_order;

    -- Half a rupee of a return is rounded down, as the credits that format 1 stored assume.
    select coalesce(sum(round(price)), 0), coalesce(sum(cost), 0),
      coalesce(sum(ceil(cost * returned / quantity - 0.5)), 0), coalesce(jsonb_object_agg(id, cost), '{}')
    into subtotal, goods, returns, costs
    from (
      select line.id, item.quantity, price,
        item.return_received_quantity + item.return_dismissed_quantity as returned,
        round(price * case when line.is_tax_inclusive then 1 else tax end - (
          select coalesce(sum(amount * case when is_tax_inclusive then 1 else tax end), 0)
          from order_line_item_adjustment
          where item_id = line.id and version = this.version and deleted_at is null
        )) as cost
      from order_item item join order_line_item line on line.id = item.item_id, lateral (
        select item.quantity * coalesce(item.unit_price, line.unit_price) as price,
          1 + coalesce(sum(rate::numeric), 0) / 100 as tax
        from order_line_item_tax_line where item_id = line.id and deleted_at is null
      ) as taxed
      where item.order_id = the_order and item.version = this.version
        and item.deleted_at is null and item.quantity > 0
    ) as lines;

    select round(coalesce(sum(method.amount), 0)), round(coalesce(sum(
      method.amount * case when method.is_tax_inclusive then 1 else tax end - tax * (
        select coalesce(sum(amount), 0) from order_shipping_method_adjustment
        where shipping_method_id = method.id and version = this.version and deleted_at is null
      )), 0))
    into delivery_charge, carriage
    from order_shipping link
    join order_shipping_method method on method.id = link.shipping_method_id, lateral (
      select 1 + coalesce(sum(rate::numeric), 0) / 100 as tax from order_shipping_method_tax_line
      where shipping_method_id = method.id and deleted_at is null
    ) as taxed
    where link.order_id = the_order and link.version = this.version and link.deleted_at is null;

    -- What else a cancelled order is credited with only writes it off.
    select round(coalesce(sum(amount), 0)),
      -coalesce(sum(amount) filter (where reference in ('Fee', 'Kept')), 0),
      -coalesce(sum(amount) filter (where reference = 'Kept'), 0)
    into credited, fees, kept
    from order_credit_line
    where order_id = the_order and version = this.version and deleted_at is null
      and reference is distinct from 'Rounding'
      and (not this.is_cancelled or reference in ('Discount', 'Fee', 'Kept'));

    select round(coalesce(sum(amount), 0)) into paid
    from order_transaction where order_id = the_order and deleted_at is null;

    total := greatest(goods - returns + carriage - credited, 0);
    discount := subtotal - returns + delivery_charge + fees - total;
    -- A tax that comes on top of a price is a charge too.
    fees := fees - least(discount, 0);
    discount := greatest(discount, 0);
    written_off := case when this.is_cancelled then total - kept else 0 end;
    balance := total - written_off - paid;
    return next;
  end $$`

export default async function defineOrderAccount({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
