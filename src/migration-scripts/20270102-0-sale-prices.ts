import type { ExecArgs } from "@medusajs/framework/types"
import { CURRENCY_CODE } from "#contract/money"
import { MAX_OFFER_PERCENT } from "#contract/offers"
import { databaseOf } from "../database"
import { FOLLOWS_PRICES, SALES_LOCK } from "../queries/prices/sales"

// A price list holds amounts, but "10% off" has to stay 10% off when the day's prices change. So a
// sale keeps its `off` in the list's metadata, and its amounts follow in the commit of a new price.
const SQL = `
  -- The price that holds without any list: the default region's own if there is one.
  create or replace function own_price(price_set text) returns integer language sql stable as $$
    select round(amount)::int from price
    where price_set_id = price_set and deleted_at is null and price_list_id is null
      and currency_code = '${CURRENCY_CODE}' and amount > 0 and coalesce(min_quantity, 1) <= 1
      and not exists (
        select from price_rule where price_id = price.id and deleted_at is null
          and not (attribute = 'region_id' and exists (select from store where default_region_id = value)))
    order by rules_count desc, amount limit 1 $$;

  -- The same as \`salePrice\`.
  create or replace function sale_price(own numeric, off jsonb) returns numeric language sql immutable as $$
    select greatest(1, own - round(own * ${MAX_OFFER_PERCENT} / 100), own - round(
      (off->>'amount')::numeric * case off->>'kind' when 'percent' then own / 100 else 1 end)) $$;

  create or replace function follow_own_price() returns trigger language plpgsql as $$
  begin
    perform pg_advisory_xact_lock_shared(${SALES_LOCK});
    update price set amount = due.amount, updated_at = now(),
      raw_amount = jsonb_build_object('value', due.amount::text, 'precision', 20)
    from (
      select price.id, sale_price(own_price(new.price_set_id), list.metadata->'off') as amount
      from price join price_list list on list.id = price_list_id
      where price_set_id = new.price_set_id and price.deleted_at is null
        and currency_code = '${CURRENCY_CODE}' and coalesce(list.ends_at > now(), true)
        and ${FOLLOWS_PRICES}
        and own_price(new.price_set_id) is not null
    ) due
    where price.id = due.id and price.amount <> due.amount;
    return null;
  end $$;

  drop trigger if exists follow_own_price on price;
  create constraint trigger follow_own_price after insert or update on price
    deferrable initially deferred for each row when (new.price_list_id is null)
    execute function follow_own_price()`

export default async function followOwnPrices({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(SQL)
}
