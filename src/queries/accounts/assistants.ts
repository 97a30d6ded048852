import type { MedusaContainer } from "@medusajs/framework/types"
import { ACT_DAYS, type AssistantAct, type AssistantRules } from "#contract/assistants"
import type { Paging } from "#contract/limits"
import { CURRENCY_CODE, formatRupees } from "#contract/money"
import { STEEP_CHANGE } from "#contract/price-sheet"
import { DAY_MS } from "#contract/time"
import { databaseOf } from "../../database"
import { ACCOUNT } from "../../modules/account"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { LINES } from "../orders/desk-search"
import { readActorNames } from "./team"

/** The owner's rules if this is an assistant. A secret key acts for an owner. */
export async function rulesFor(
  container: MedusaContainer,
  actorId: string | undefined,
): Promise<AssistantRules | undefined> {
  if (
    !actorId?.startsWith("user_") ||
    (await container.resolve(ACCOUNT).roleOf(actorId)) === "owner"
  )
    return undefined
  return (await container.resolve(SHOP_SETTINGS).read()).assistants
}

/** What staff have given away on an order. */
export interface Concessions {
  /** What its goods cost at the shop's prices. */
  listed: number
  /** By lower prices and by discounts, but not by promotions. */
  given: number
  paid: number
  refunded: number
}

// A line's higher price makes up for no other's lower one, since that line may be returned.
// A line from the dashboard has no listed price yet, and is held against its variant's lowest.
const CONCESSIONS = `
  select coalesce(lines.listed, 0)::float as listed, money.paid,
    (coalesce(lines.undercut, 0) + greatest(money.discount - coalesce(lines.promoted, 0), 0))::float as given,
    (select coalesce(-sum(amount), 0)::float from order_transaction
      where order_id = o.id and amount < 0 and deleted_at is null) as refunded
  from "order" o, order_money(o.id) as money, lateral (
    select sum(item.quantity * listed) as listed, sum(promoted) as promoted,
      sum(item.quantity * greatest(listed - coalesce(item.unit_price, line.unit_price), 0)) as undercut
    from ${LINES}, lateral (
      select coalesce(
        case when jsonb_typeof(line.metadata -> 'listed_price') = 'number' then (line.metadata -> 'listed_price')::numeric end,
        (select min(amount) from product_variant_price_set link join price using (price_set_id)
          where link.variant_id = line.variant_id and price.deleted_at is null and price_list_id is null
            and currency_code = '${CURRENCY_CODE}'),
        line.unit_price) as listed,
        (select sum(amount) from order_line_item_adjustment
          where item_id = line.id and version = o.version and promotion_id is not null and deleted_at is null) as promoted
    ) as priced
  ) as lines
  where o.id = ?`

export async function readConcessions(
  container: MedusaContainer,
  orderId: string,
): Promise<Concessions> {
  const { rows } = await databaseOf(container).raw<{ rows: Concessions[] }>(CONCESSIONS, [orderId])
  return rows[0] ?? { listed: 0, given: 0, paid: 0, refunded: 0 }
}

const BY_ASSISTANT = "(by like 'user%' and by not in (select id from shop_owner))"

// A product's prices that one person cut within a minute are one act.
const ACTS = `(
  select kind, by, at, amount, percent, order_id, (select display_id from "order" where id = order_id) as order_number, subject
  from assistant_act where at > :since
  union all
  select 'price_cut', by, max(at), max(was - price), max(100 * (was - price) / was), null, null,
    (select title from product where id = product_id)
  from price_change
  where price < was and at > :since and 100 * (was - price) > :percent * was
    and ${BY_ASSISTANT}
  group by product_id, by, date_trunc('minute', at)
) as act`

export async function readAssistantActs(
  container: MedusaContainer,
  { limit, offset }: Paging,
): Promise<{ acts: AssistantAct[]; count: number }> {
  const database = databaseOf(container)
  const { assistants } = await container.resolve(SHOP_SETTINGS).read()
  const percent = Math.min(assistants.max_discount ?? 100, STEEP_CHANGE * 100)
  const all = database(
    database.raw(ACTS, { since: new Date(Date.now() - ACT_DAYS * DAY_MS), percent }),
  )
  const [acts, [counted], withActorName] = await Promise.all([
    all.clone().orderBy("at", "desc").limit(limit).offset(offset).select<AssistantAct[]>(),
    all.count<{ count: string }[]>(),
    readActorNames(container),
  ])
  return { acts: acts.map(withActorName), count: Number(counted?.count) }
}

// Against the day's highest price before any assistant's cut, so that small cuts don't add up.
const PRICES = `
  select request.variant_id, request.price, product.title, greatest(own.price, (
    select max(was) from price_change where variant_id = request.variant_id and at > now() - interval '1 day'
      and ${BY_ASSISTANT} and id > (
        select coalesce(max(id), 0) from price_change where variant_id = request.variant_id and not coalesce(${BY_ASSISTANT}, false))
  )) as highest
  from json_to_recordset(?::json) as request (variant_id text, price float8)
  join product_variant variant on variant.id = request.variant_id join product on product.id = variant.product_id,
  lateral (
    select min(amount)::float as price from product_variant_price_set link join price using (price_set_id)
    where link.variant_id = variant.id and price.deleted_at is null and price_list_id is null
      and currency_code = '${CURRENCY_CODE}'
  ) as own
  where request.price < own.price`

/** By variant, why this person may not set its price so low. Otherwise a cut would get round the largest discount. */
export async function refusedCuts(
  container: MedusaContainer,
  by: string,
  requests: { variant_id: string; price: number }[],
): Promise<Map<string, string>> {
  const limit = requests.length > 0 ? ((await rulesFor(container, by))?.max_discount ?? null) : null
  if (limit === null) return new Map()

  type Cut = { variant_id: string; title: string; price: number; highest: number }
  const { rows } = await databaseOf(container).raw<{ rows: Cut[] }>(PRICES, [
    JSON.stringify(requests),
  ])
  return new Map(
    rows.flatMap(({ variant_id, title, price, highest }) => {
      const least = highest - Math.round((highest * limit) / 100)
      const reason = `An assistant can lower a price by at most ${limit}% in a day, so ${title} to ${formatRupees(least)}. Ask an owner.`
      return price < least ? [[variant_id, reason] as const] : []
    }),
  )
}
