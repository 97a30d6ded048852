import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskPage, DeskQuery, DeskRow, DeskSummary } from "#contract/desk"
import { normalizeImei } from "#contract/imei"
import { DEFAULT_PAGE_SIZE, UNCONFIRMED_DAYS } from "#contract/limits"
import { ORDER_STATUSES } from "#contract/order"
import { shopDay } from "#contract/time"
import { warrantyEnd } from "#contract/warranty"
import { databaseOf } from "../../database"
import { sumOf, timeOf, type OrderRecord } from "../../domain/orders/records"
import { currentPlan, customerOf } from "../../domain/orders/view"
import { readImeiHistory } from "../stock/imeis"
import {
  allOrders,
  CONDITIONS,
  LINE_ORDER,
  LINES,
  matchingOrders,
  numberIn,
  ORDER_CLOCK_LOCK,
  WITH_MONEY,
  WITH_ORDER,
} from "./desk-search"

type Row = Omit<DeskRow, "customer"> &
  Pick<OrderRecord, "shipping_address" | "metadata"> & { delivered_at: Date | null }

const COLUMNS = `o.id, entry.number, o.created_at, o.updated_at, o.metadata, entry.status, entry.total,
  entry.balance, entry.titles, coalesce(extension.channel, 'medusa') as source,
  coalesce(extension.pickup, false) as pickup, to_json(address) as shipping_address,
  courier, tracking_number, parcel_state, extension.plan, entry.delivered_at, sent_at as dispatched_at, (${CONDITIONS.overdue}) as overdue,
  (select count(*)::int from order_index other
    where right(other.phone, 10) = nullif(right(entry.phone, 10), '') and other.refused and other.id <> entry.id
  ) as refusals,
  array(
    select json_build_object('title', line.title, 'quantity', item.quantity::float,
      'configuration', line.metadata ->> 'configuration', 'color', line.metadata ->> 'color',
      'warranty', line.metadata ->> 'warranty',
      'returned', (item.return_received_quantity + item.return_dismissed_quantity)::float,
      'imeis', array(
        select imei from imei_record record join fulfillment parcel on parcel.id = record.parcel_id
        where record.order_id = o.id and line_id = line.id and parcel.canceled_at is null
          and returned_at is null order by record.id))
    from ${LINES} where item.quantity > 0 order by ${LINE_ORDER}
  ) as lines`

const JOINS = `${WITH_ORDER}
  left join order_address address on address.id = o.shipping_address_id
  left join chat_ticket extension on extension.id = o.id`

/** Newest first, but an order that is asked for by its number comes before the phones that hold it. */
export async function readDeskPage(
  container: MedusaContainer,
  query: DeskQuery,
): Promise<DeskPage> {
  const { limit = DEFAULT_PAGE_SIZE, offset = 0, q, updated_since } = query
  const sync = updated_since ? await readSyncPoint(container, updated_since) : {}
  const matches = matchingOrders(container, query)
  const page = matches.clone().select("entry.id").limit(limit).offset(offset)
  if (q) {
    // This sorting also keeps PostgreSQL from walking all orders by number to find a few.
    page.orderByRaw("entry.number = ? desc", [numberIn(q) ?? 0])
    page.select(databaseOf(container).raw("count(*) over ()::int as count"))
  }
  const imei = normalizeImei(q ?? "")
  const [found, imei_history] = await Promise.all([
    page.orderBy("entry.number", "desc") as Promise<{ id: string; count?: number }[]>,
    imei ? readImeiHistory(container, imei) : undefined,
  ])
  const ids = found.map(({ id }) => id)
  const count = found[0]?.count ?? (await countMatches(container, query, matches))
  const rows = await readRows(container, ids)
  const orders = rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  return { orders, count, imei_history, ...sync }
}

/** Waits for the writes that have their time and are not yet committed, so none before `as_of` is missed. */
async function readSyncPoint(
  container: MedusaContainer,
  since: string,
): Promise<Pick<DeskPage, "as_of" | "deleted">> {
  const database = databaseOf(container)
  const { rows } = await database.raw<{ rows: [{ now: Date }] }>(
    `select clock_timestamp() as now from pg_advisory_xact_lock(${ORDER_CLOCK_LOCK})`,
  )
  const deleted = await database("deleted_order")
    .where("deleted_at", ">=", since)
    .pluck<string[]>("id")
  return { as_of: timeOf(rows[0].now), deleted }
}

async function countMatches(
  container: MedusaContainer,
  { status, unpaid, limit, offset, ...others }: DeskQuery,
  matches: Knex.QueryBuilder,
): Promise<number> {
  if (Object.values(others).some(Boolean) || (status && unpaid))
    return Number((await matches.count<{ count: string }[]>())[0]?.count)
  const summary = await readDeskSummary(container)
  if (unpaid) return summary.unpaid.count
  return status ? summary.counts[status] : sumOf(Object.values(summary.counts), Number)
}

/** Newest first. */
export async function readRows(container: MedusaContainer, ids: string[]): Promise<DeskRow[]> {
  const rows = await allOrders(container)
    .joinRaw(JOINS)
    .whereRaw("entry.id = any(?)", [ids])
    .orderBy("entry.number", "desc")
    .select<Row[]>(databaseOf(container).raw(COLUMNS))
  return rows.map(({ shipping_address, metadata, delivered_at, ...row }) => ({
    ...row,
    created_at: timeOf(row.created_at),
    updated_at: timeOf(row.updated_at),
    dispatched_at: row.dispatched_at && timeOf(row.dispatched_at),
    customer: customerOf({ shipping_address, metadata }),
    plan: currentPlan(row.plan, row.status, row),
    lines: row.lines.map((line) => ({
      ...line,
      warranty_until:
        line.returned < line.quantity ? warrantyEnd(line.warranty, delivered_at) : null,
    })),
  }))
}

export async function readDeskSummary(container: MedusaContainer): Promise<DeskSummary> {
  const today = shopDay(Date.now())
  const month = today.slice(0, -2)
  const days = Array.from({ length: 31 }, (_, day) => month + String(day + 1).padStart(2, "0"))
  const database = databaseOf(container)
  const rows = await database("order_tally")
    .whereIn("name", [...ORDER_STATUSES, "unpaid", ...days])
    .select<({ name: string } & DeskSummary["unpaid"])[]>(
      database.raw("name, count, round(amount)::float as amount"),
    )
    .unionAll(
      (["to_refund", "on_plan", "missed"] as const).map((name) =>
        database.raw(
          `select '${name}', count(*)::int, 0 from order_index entry where ${CONDITIONS[name]}`,
        ),
      ),
    )
  const tallies = new Map(rows.map(({ name, ...tally }) => [name, tally]))
  const tally = (name: string): DeskSummary["unpaid"] =>
    tallies.get(name) ?? { count: 0, amount: 0 }
  const counts = { new: 0, confirmed: 0, dispatched: 0, delivered: 0, cancelled: 0 }
  for (const status of ORDER_STATUSES) counts[status] = tally(status).count
  return {
    counts,
    unpaid: tally("unpaid"),
    to_refund: tally("to_refund").count,
    on_plan: tally("on_plan").count,
    missed: tally("missed").count,
    received: { today: tally(today).amount, month: sumOf(days, (day) => tally(day).amount) },
  }
}

/** The ids of the orders that have been new for too long, and have no advance. */
export function readUnconfirmed(container: MedusaContainer): Promise<string[]> {
  return allOrders(container)
    .joinRaw(`${WITH_ORDER} ${WITH_MONEY}`)
    .where({ "entry.status": "new", "money.paid": 0 })
    .whereRaw("o.created_at < now() - make_interval(days => ?)", [UNCONFIRMED_DAYS])
    .pluck("o.id")
}
