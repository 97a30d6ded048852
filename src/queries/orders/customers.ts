import type { MedusaContainer } from "@medusajs/framework/types"
import type { CustomerQuery, CustomerRecord } from "#contract/customers"
import type { Paging } from "#contract/limits"
import { normalizePhone } from "#contract/phone"
import { databaseOf } from "../../database"
import { readRows } from "./desk-list"
import { allOrders, matchingOrders } from "./desk-search"

const NUMBER = "right(entry.phone, 10)"

const SUMS = `max(number) as latest, count(*)::int as orders, count(*) filter (where refused)::int as refused,
  coalesce(sum(total) filter (where status = 'delivered'), 0) as spent,
  coalesce(sum(balance) filter (where status in ('delivered', 'cancelled') and not is_out), 0) as owes`

type Sums = Pick<CustomerRecord, "orders" | "refused" | "spent" | "owes"> & {
  latest: number
  id: string
}

/** The details are those of each number's latest order. */
export async function readCustomerRecords(
  container: MedusaContainer,
  { q, owing, limit, offset }: CustomerQuery & Paging,
): Promise<{ customers: CustomerRecord[]; count: number }> {
  const database = databaseOf(container)
  const grouped = allOrders(container)
    .whereRaw("length(entry.phone) >= 7")
    .groupByRaw(NUMBER)
    .select(database.raw(SUMS))
  if (q)
    grouped.whereRaw(`${NUMBER} in ?`, [
      matchingOrders(container, { q }).select(database.raw(NUMBER)),
    ])

  const all = database
    .from(grouped.as("customer"))
    .where((some) => void (owing && some.where("owes", ">", 0)))
  const [page, [counted]] = await Promise.all([
    all
      .clone()
      .orderBy("latest", "desc")
      .limit(limit)
      .offset(offset)
      .select<Sums[]>(
        database.raw("*, (select min(id) from order_index where number = latest) as id"),
      ),
    all.count<{ count: string }[]>(),
  ])
  const rows = await readRows(
    container,
    page.map(({ id }) => id),
  )
  const customers = page.flatMap(({ id, latest, ...sums }) =>
    rows
      .filter((row) => row.id === id)
      .map(({ customer: { name, city, phone = "" }, created_at }) => ({
        name,
        city,
        phone: normalizePhone(phone) ?? phone,
        ...sums,
        last_order_at: created_at,
      })),
  )
  return { customers, count: Number(counted?.count) }
}
