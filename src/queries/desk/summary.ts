import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskSummary } from "#contract/desk"
import type { OrderStatus } from "#contract/order"
import { databaseOf } from "../../database"
import { allOrders, DUE, SHOP_TIME_ZONE, STATUS, UNPAID, WITH_SUMMARY } from "./sql"

const startOf = (unit: string): string => `date_trunc('${unit}', now(), '${SHOP_TIME_ZONE}')`

export async function readDeskSummary(container: MedusaContainer): Promise<DeskSummary> {
  const database = databaseOf(container)
  const [states, unpaid, received] = await Promise.all([
    allOrders(container)
      .groupByRaw("1")
      .select<{ status: OrderStatus; count: number }[]>(
        database.raw(`${STATUS} as status, count(*)::int`),
      ),
    allOrders(container)
      .joinRaw(WITH_SUMMARY)
      .whereRaw(UNPAID)
      .first<DeskSummary["unpaid"]>(
        database.raw(`count(*)::int, coalesce(sum(${DUE}), 0)::float as amount`),
      ),
    database("order_transaction")
      .whereRaw(`deleted_at is null and created_at >= ${startOf("month")}`)
      .first<DeskSummary["received"]>(
        database.raw(`round(coalesce(sum(amount), 0))::float as month,
          round(coalesce(sum(amount) filter (where created_at >= ${startOf("day")}), 0))::float as today`),
      ),
  ])
  const counts = { new: 0, confirmed: 0, dispatched: 0, delivered: 0, cancelled: 0 }
  for (const { status, count } of states) counts[status] = count
  return { counts, unpaid, received }
}
