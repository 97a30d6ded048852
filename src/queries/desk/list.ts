import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskPage, DeskQuery, DeskRow } from "#contract/desk"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import { databaseOf } from "../../database"
import { balanceOf, customerOf } from "../../modules/chat-checkout/order-view"
import { timeOf, type OrderRecord } from "../../modules/chat-checkout/records"
import { matchingOrders, numberIn } from "./search"
import {
  allOrders,
  LINE_ORDER,
  LINES,
  PAID,
  STATUS,
  TOTAL,
  WITH_ADDRESS,
  WITH_SUMMARY,
} from "./sql"

type Row = Omit<DeskRow, "customer" | "balance"> &
  Pick<OrderRecord, "shipping_address" | "metadata"> & { paid: number }

const COLUMNS = `o.id, o.display_id as number, o.created_at, o.metadata, ${STATUS} as status,
  ${TOTAL}::float as total, ${PAID}::float as paid, coalesce(ticket.channel, 'medusa') as source,
  coalesce(ticket.pickup, false) as pickup, to_json(address) as shipping_address,
  array(select line.title from ${LINES} order by ${LINE_ORDER}) as titles`

/** Newest first, but an order that is asked for by its number comes before the phones that hold it. */
export async function readDeskPage(
  container: MedusaContainer,
  query: DeskQuery,
): Promise<DeskPage> {
  const { limit = DEFAULT_PAGE_SIZE, offset = 0 } = query
  const matches = matchingOrders(container, query)
  const number = numberIn(query.q)
  const page = matches.clone().select("o.id").limit(limit).offset(offset)
  const [orders, [counted]] = await Promise.all([
    readRows(container, inOrder(page, number), number),
    matches.count<{ count: string }[]>(),
  ])
  return { orders, count: Number(counted?.count) }
}

export async function readRows(
  container: MedusaContainer,
  ids: Knex.QueryBuilder,
  first: number | null = null,
): Promise<DeskRow[]> {
  const rows = await inOrder(allOrders(container), first)
    .joinRaw(`${WITH_SUMMARY} ${WITH_ADDRESS} left join chat_ticket ticket on ticket.id = o.id`)
    .whereIn("o.id", ids)
    .select<Row[]>(databaseOf(container).raw(COLUMNS))
  return rows.map(({ shipping_address, metadata, paid, ...row }) => ({
    ...row,
    created_at: timeOf(row.created_at),
    balance: balanceOf(row, paid),
    customer: customerOf({ shipping_address, metadata }),
  }))
}

function inOrder(orders: Knex.QueryBuilder, first: number | null): Knex.QueryBuilder {
  if (first) orders.orderByRaw("o.display_id = ? desc", [first])
  return orders.orderBy("o.display_id", "desc")
}
