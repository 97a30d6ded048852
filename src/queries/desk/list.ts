import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskPage, DeskQuery, DeskRow } from "#contract/desk"
import { normalizeImei } from "#contract/imei"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { databaseOf } from "../../database"
import { customerOf } from "../../modules/chat-checkout/order-view"
import { sumOf, timeOf, type OrderRecord } from "../../modules/chat-checkout/records"
import { readImeiStory } from "../imeis"
import { matchingOrders, numberIn } from "./search"
import { allOrders, WITH_ORDER } from "./sql"
import { readDeskSummary } from "./summary"

type Row = Omit<DeskRow, "customer"> & Pick<OrderRecord, "shipping_address" | "metadata">

const COLUMNS = `o.id, entry.number, o.created_at, o.metadata, entry.status, entry.total,
  entry.balance, entry.titles, coalesce(ticket.channel, 'medusa') as source,
  coalesce(ticket.pickup, false) as pickup, to_json(address) as shipping_address`

const JOINS = `${WITH_ORDER}
  left join order_address address on address.id = o.shipping_address_id
  left join chat_ticket ticket on ticket.id = o.id`

/** Newest first, but an order that is asked for by its number comes before the phones that hold it. */
export async function readDeskPage(
  container: MedusaContainer,
  query: DeskQuery,
): Promise<DeskPage> {
  const { limit = DEFAULT_PAGE_SIZE, offset = 0, q } = query
  const matches = matchingOrders(container, query)
  const page = matches.clone().select("entry.id").limit(limit).offset(offset)
  // The first sorting also keeps PostgreSQL from walking all orders by number to find a few.
  if (q) page.orderByRaw("entry.number = ? desc", [numberIn(q) ?? 0])
  const imei = normalizeImei(q ?? "")
  const [ids, count, story] = await Promise.all([
    page.orderBy("entry.number", "desc").then((rows: { id: string }[]) => rows.map(({ id }) => id)),
    countMatches(container, query, matches),
    imei ? readImeiStory(container, imei) : undefined,
  ])
  const rows = await readRows(container, ids)
  const orders = rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  return { orders, count, story }
}

async function countMatches(
  container: MedusaContainer,
  { status, unpaid, q }: DeskQuery,
  matches: Knex.QueryBuilder,
): Promise<number> {
  if (q || (status && unpaid)) return Number((await matches.count<{ count: string }[]>())[0]?.count)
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
  return rows.map(({ shipping_address, metadata, ...row }) => ({
    ...row,
    created_at: timeOf(row.created_at),
    customer: customerOf({ shipping_address, metadata }),
  }))
}
