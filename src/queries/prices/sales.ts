import type { MedusaContainer } from "@medusajs/framework/types"
import { CURRENCY_CODE } from "#contract/money"
import type { Sale } from "#contract/shoppers-view"
import { databaseOf } from "../../database"
import type { Market } from "../shop/market"

/** Of the price list `list`. Any program may write its metadata, and with anything else there it is an ordinary list. */
export const FOLLOWS_PRICES = `list.metadata @@ 'strict $.off.amount > 0 && ($.off.kind == "percent" || $.off.kind == "rupees")'`

/** An advisory lock, which a sale holds alone while it starts, so that no new price slips past it. */
export const SALES_LOCK = "hashtext('sales')"

// Medusa gives only the price that wins today. Staff need to know whether a new one would win.
// The order is Medusa's: the price with the most rules, and then the lowest.
const SALES = `
  select distinct on (link.variant_id) link.variant_id, round(amount)::int as price,
    list.type = 'override' as overrides, case when ${FOLLOWS_PRICES} then list.metadata->'off' end as off
  from price_list list
  join price on price.price_list_id = list.id and price.deleted_at is null
  join product_variant_price_set link on link.price_set_id = price.price_set_id and link.deleted_at is null
  where list.deleted_at is null and list.status = 'active'
    and coalesce(starts_at <= now(), true) and coalesce(ends_at >= now(), true)
    and currency_code = :currency and coalesce(min_quantity, 1) <= 1
    and link.variant_id in (select unnest(:ids::text[]))
    and not exists (
      select from price_list_rule where price_list_id = list.id and deleted_at is null
        and not (attribute = 'region_id' and value @> to_jsonb(:region::text)))
    and not exists (
      select from price_rule where price_id = price.id and deleted_at is null
        and not (attribute = 'region_id' and value = :region))
  order by link.variant_id, price.rules_count + list.rules_count desc, amount`

/** By variant, the price in a price list that holds for every shopper just now. */
export async function readSales(
  container: MedusaContainer,
  ids: string[],
  { regionId = "" }: Pick<Market, "regionId">,
): Promise<Map<string, Sale>> {
  const { rows } = await databaseOf(container).raw<{ rows: (Sale & { variant_id: string })[] }>(
    SALES,
    { ids, currency: CURRENCY_CODE, region: regionId },
  )
  return new Map(rows.map(({ variant_id, ...sale }) => [variant_id, sale]))
}
