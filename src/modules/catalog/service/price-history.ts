import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { DROP_DAYS } from "#contract/price-history"
import { DAY_MS } from "#contract/time"
import type { CatalogRow } from "../../../domain/catalog/row"
import type { PriceChangeRecord } from "../../../domain/prices/history"

/** A price that somebody is about to set. */
export interface PriceRequest {
  variant_id: string
  price: number
}

export interface PriceActor {
  by: string
  source?: PriceChangeRecord["source"]
  sheet_id?: string
}

const STILL_AWAITED = "at > now() - interval '1 hour'"

/** These bound the search for drops, however many prices a day's sheets have changed. */
const LATEST_FALLS = 500
const CHANGES_PER_FALL = 20

/** Adds each price that differs from its variant's last. Only the read model's writer calls it. */
export async function recordPrices(transaction: Knex, rows: CatalogRow[]): Promise<void> {
  const seen = rows.flatMap(({ summary, prices }) =>
    prices.map((each) => ({ ...each, product_id: summary.id, shown: !summary.hidden })),
  )
  if (seen.length === 0) return
  await transaction.raw(
    `with compared as (
       select seen.*, last.id as last_id, last.price as was
       from json_to_recordset(?::json)
         as seen (product_id text, variant_id text, price float8, shown boolean)
       left join lateral (
         select id, price from price_change where variant_id = seen.variant_id
         order by id desc limit 1
       ) as last on true
     ), published as (
       update price_change set shown = true
       where not shown and id in (select last_id from compared where shown and price = was)
     ), request as (
       delete from price_request where ${STILL_AWAITED}
         and (variant_id, price) in (select variant_id, price from compared)
       returning *
     )
     insert into price_change (product_id, variant_id, price, was, shown, by, source, sheet_id)
     select product_id, variant_id, price, was, shown, by, source, sheet_id
     from compared left join request using (variant_id, price)
     where price is distinct from was`,
    [JSON.stringify(seen)],
  )
}

/** Every price that each variant has had. Unlike the read model, it can't be derived again. */
export class PriceHistoryStore {
  constructor(private readonly database: Knex) {}

  /** Medusa's events name nobody, so a change is signed by whoever last asked for that very price. */
  async expect(requests: PriceRequest[], { by, source, sheet_id }: PriceActor): Promise<void> {
    if (requests.length === 0) return
    await this.database.raw(
      `insert into price_request (variant_id, price, by, source, sheet_id)
       select distinct variant_id, price, ?, ?, ?
       from json_to_recordset(?::json) as request (variant_id text, price float8)
       order by variant_id, price
       on conflict (variant_id, price) do update
       set (at, by, source, sheet_id) = (now(), excluded.by, excluded.source, excluded.sheet_id)`,
      [by, source ?? null, sheet_id ?? null, JSON.stringify(requests)],
    )
  }

  async forgetOldRequests(): Promise<void> {
    await this.database("price_request").whereRaw(`not ${STILL_AWAITED}`).delete()
  }

  async markUndone(sheet_id: string): Promise<void> {
    await this.database("price_change").where({ sheet_id }).update({ undone: true })
  }

  async of(variant_id: string): Promise<PriceChangeRecord[]> {
    return await this.database<PriceChangeRecord>("price_change")
      .where({ variant_id })
      .orderBy("id")
  }

  /** The latest changes of each variant whose price has lately fallen, if only by a slip. */
  async fallen(now: number): Promise<PriceChangeRecord[][]> {
    const { rows } = await this.database.raw<{ rows: PriceChangeRecord[] }>(
      `select change.* from (
         select distinct variant_id from (
           select variant_id from price_change where price < was and at > ? order by at desc limit ?
         ) as falls
       ) as fallen, lateral (
         select * from price_change where variant_id = fallen.variant_id order by id desc limit ?
       ) as change
       order by change.id`,
      [new Date(now - DROP_DAYS * DAY_MS), LATEST_FALLS, CHANGES_PER_FALL],
    )
    return [...Map.groupBy(rows, ({ variant_id }) => variant_id).values()]
  }
}
