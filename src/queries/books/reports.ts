import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import { SOURCE_NAMES, type OrderSource } from "#contract/desk"
import type { Paging } from "#contract/limits"
import type {
  Figures,
  Losses,
  ReportGroup,
  ReportQuery,
  ReportRow,
  SalesReport,
} from "#contract/reports"
import { endOfDay, startOfDay } from "#contract/time"
import { databaseOf } from "../../database"
import { readActorNames } from "../accounts/team"

const SUMMED = [
  "units",
  "sales",
  "discounts",
  "returns",
  "cost",
  "courier_charges",
  "sales_without_cost",
  "charges_without_cost",
]
const PROFIT =
  "sum(sales) - sum(sales_without_cost) - sum(cost) - round(sum(courier_charges)) + round(sum(charges_without_cost))"
const FIGURES = [
  ...SUMMED.map((name) => `coalesce(round(sum(${name})), 0)::float as ${name}`),
  `coalesce(${PROFIT}, 0)::float as profit`,
].join()

const NAMES: Record<ReportGroup, string> = {
  product: "(array_agg(title order by day desc))[1]",
  brand: "brand",
  channel: "channel",
  staff: "staff",
}

function entries(
  container: MedusaContainer,
  { from, to, by = "product", key }: ReportQuery,
): Knex.QueryBuilder {
  return databaseOf(container)("sale_entry")
    .whereBetween("day", [from, to])
    .where(key === undefined ? {} : { [by]: key })
}

async function grouped(
  container: MedusaContainer,
  rows: Knex.QueryBuilder,
  key: string,
  name: string,
): Promise<ReportRow[]> {
  return await rows
    .groupByRaw(key)
    .select<ReportRow[]>(databaseOf(container).raw(`${key} as key, ${name} as name, ${FIGURES}`))
}

export async function readReportGroups(
  container: MedusaContainer,
  query: ReportQuery,
  by: ReportGroup,
): Promise<ReportRow[]> {
  const groups = await grouped(
    container,
    entries(container, query).orderByRaw("sum(sales) desc, 1"),
    by,
    NAMES[by],
  )
  const withActorName = by === "staff" ? await readActorNames(container) : undefined
  const nameOf = (name: string): string | null | undefined =>
    withActorName
      ? withActorName({ by: name, at: "" }).by
      : by === "channel"
        ? SOURCE_NAMES[name as OrderSource]
        : name
  return groups.map((row) => ({
    ...row,
    name: nameOf(row.name) || (by === "brand" ? "No brand" : "Nobody"),
  }))
}

// The first count of the drawer is over by whatever was in it before the books began.
const LOSSES = `select
  (select coalesce(sum(amount), 0)::float from book_entry
    where kind in ('expense', 'charge') and undone_at is null and at between :start and :end) as expenses,
  (select coalesce(-sum(worth), 0)::float from stock_movement
    where reason = 'count' and worth <> 0 and created_at between :start and :end) as stock_short,
  (select coalesce(-sum(difference), 0)::float from day_close
    where day between :from and :to and (difference < 0 or day > (select min(day) from day_close))) as cash_short`

export async function readSalesReport(
  container: MedusaContainer,
  query: ReportQuery,
): Promise<SalesReport> {
  const database = databaseOf(container)
  const dates = {
    from: query.from,
    to: query.to,
    start: startOfDay(query.from),
    end: endOfDay(query.to),
  }
  const day = "to_char(day, 'YYYY-MM-DD')"
  const [
    { units, ...figures },
    days,
    groups,
    {
      rows: [losses],
    },
    costed,
  ] = await Promise.all([
    entries(container, query).first<Figures & { units: number }>(database.raw(FIGURES)),
    grouped(container, entries(container, query).orderBy("key"), day, day),
    readReportGroups(container, query, query.by ?? "product"),
    database.raw<{ rows: [Losses] }>(LOSSES, dates),
    database("stock_movement")
      .whereRaw("pool_units > 0")
      .orderBy("id")
      .limit(1)
      .pluck<string[]>("id"),
  ])
  return { ...figures, ...losses, has_costs: costed.length > 0, days, groups }
}

/** The latest first. Without `paging`, all of them. */
export async function readReportOrders(
  container: MedusaContainer,
  query: ReportQuery,
  paging?: Paging,
): Promise<{ orders: ReportRow[]; count: number }> {
  const { figure } = query
  const rows = entries(container, query)
  if (figure) rows.havingRaw(`${figure === "profit" ? PROFIT : `sum(${figure})`} <> 0`)
  const [counted] = await databaseOf(container)
    .from(rows.clone().groupBy("order_id").select("order_id").as("orders"))
    .count<{ count: string }[]>()

  if (paging) rows.limit(paging.limit).offset(paging.offset)
  const name =
    "concat('#', (select number from order_index where id = order_id), ' ', string_agg(distinct title, ', '))"
  const sorted = rows.orderByRaw(
    "max(day) desc, (select number from order_index where id = order_id) desc",
  )
  return {
    orders: await grouped(container, sorted, "order_id", name),
    count: Number(counted?.count),
  }
}
