import type { MedusaContainer } from "@medusajs/framework/types"
import { usualCourier } from "#contract/couriers"
import type { DeskRow } from "#contract/desk"
import { toCollect } from "#contract/plans"
import {
  bookingProblem,
  MAX_BULK_ORDERS,
  type CourierHolding,
  type CourierStatement,
  type TrackingList,
} from "#contract/shipping"
import { databaseOf } from "../../database"
import type { SheetFile } from "../../domain/files/file"
import { timeOf } from "../../domain/orders/records"
import { currentPlan } from "../../domain/orders/view"
import {
  planStatement,
  totalsOf,
  type ParcelOrder,
  type Parcels,
  type StatementRecord,
} from "../../domain/shipping/statement"
import { trackingKey } from "../../domain/shipping/tracking"
import {
  numberTaken,
  planTrackingList,
  readTrackingList,
} from "../../domain/shipping/tracking-list"
import { notAllowed } from "../../errors"
import { SHIPPING } from "../../modules/shipping"
import { readDeskPage } from "../orders/desk-list"
import { allOrders, CONDITIONS } from "../orders/desk-search"

const REMITTED = `(
  select coalesce(sum(collection.captured_amount), 0)::float from order_payment_collection link
  join payment_collection collection on collection.id = link.payment_collection_id and collection.deleted_at is null
  where link.order_id = entry.id and link.deleted_at is null and collection.metadata ->> 'method' = 'courier')`

/** The orders that have any of these numbers, tracking numbers or ids. */
async function readParcelOrders(
  container: MedusaContainer,
  named: { reference?: number; tracking_number?: string }[],
  ids: string[] = [],
): Promise<ParcelOrder[]> {
  const numbers = named.flatMap(({ reference }) => reference ?? [])
  const keys = named.map(({ tracking_number = "" }) => trackingKey(tracking_number))
  const orders = await allOrders(container)
    .whereRaw("number = any(?) or tracking && ?::text[] or id = any(?)", [numbers, keys, ids])
    .orderBy("number")
    .select<(ParcelOrder & { plan: unknown; total: number })[]>(
      databaseOf(container)
        .raw(`id, number, status, total, balance, courier, tracking_number, tracking, parcel_state,
        exists (select from chat_ticket where id = entry.id and pickup) as pickup, ${REMITTED} as remitted,
        (select plan from chat_ticket where id = entry.id)`),
    )
  return orders.map(({ plan, ...order }) => ({
    ...order,
    to_collect: toCollect({ ...order, plan: currentPlan(plan, order.status, order) }),
  }))
}

/** Call it under the stock's lock. A number that the order has already stays allowed. */
export async function requireUnusedNumber(
  container: MedusaContainer,
  tracking_number: string | null | undefined,
  orderId: string,
): Promise<void> {
  if (!tracking_number) return
  const holders = await readParcelOrders(container, [{ tracking_number }])
  if (holders[0] && !holders.some(({ id }) => id === orderId))
    notAllowed(numberTaken(holders[0].number), "tracking_number_taken")
}

const UNCLAIMED = `(parcel_state = 'lost' and courier is not null and sent_at > now() - interval '90 days'
  and not exists (select from courier_settlement where order_id = entry.id and outcome = 'lost'))`

/** `toCollect`, in SQL. */
const TO_COLLECT = `case when next_due is null then balance else least(balance, greatest(balance - total + (
  select coalesce(sum(amount), 0) from chat_ticket, jsonb_to_recordset(plan) as part (day date, amount float8)
  where id = entry.id and day <= (now() at time zone 'Asia/Karachi')::date), 0)) end`

/** The one that holds the most money first. */
export async function readCourierHoldings(container: MedusaContainer): Promise<CourierHolding[]> {
  const counts = (["overdue", "returning", "untracked"] as const).map(
    (name) => `count(*) filter (where ${CONDITIONS[name]})::int as "${name}"`,
  )
  const rows = await allOrders(container)
    .whereRaw(`is_out or ${UNCLAIMED}`)
    .groupByRaw("courier_key(courier)")
    .orderByRaw("amount desc, 1")
    .select<CourierHolding[]>(
      databaseOf(container)
        .raw(`min(courier) as courier, count(*) filter (where is_out)::int as parcels,
        coalesce(sum(total) filter (where not is_out), 0) as lost, ${counts.join()},
        coalesce(sum(${TO_COLLECT}) filter (where balance > 0 and parcel_state is null), 0) as amount`),
    )
  return rows.map((row) => ({ ...row, courier: usualCourier(row.courier) ?? row.courier }))
}

export async function previewTrackingList(
  container: MedusaContainer,
  file: SheetFile,
): Promise<TrackingList> {
  const { entries, unread } = await readTrackingList(file)
  return { rows: planTrackingList(entries, await readParcelOrders(container, entries)), unread }
}

/** For all of the statement's rows, or for one. */
export async function readParcels(
  container: MedusaContainer,
  statement: StatementRecord,
  only?: number,
): Promise<Parcels> {
  const shipping = container.resolve(SHIPPING)
  const named = statement.entries.flatMap((entry, place) =>
    only === undefined || place === only
      ? [entry, { reference: statement.decisions[place]?.order }]
      : [],
  )
  const settled = only === undefined ? await shipping.settlementsOf([], statement.id) : []
  const orders = await readParcelOrders(
    container,
    named,
    settled.map(({ order_id }) => order_id),
  )
  return {
    orders,
    settlements: await shipping.settlementsOf(
      orders.map(({ id }) => id),
      statement.id,
    ),
  }
}

export async function readCourierStatement(
  container: MedusaContainer,
  id: string,
): Promise<CourierStatement> {
  const record = await container.resolve(SHIPPING).statement(id)
  const { name, status, entries, unread, created_at } = record
  const rows = planStatement(record, await readParcels(container, record)).map(
    ({ work, ...row }) => row,
  )
  const stated_net = entries.findLast(({ isTotal, net }) => isTotal && net !== null)?.net ?? null
  return {
    id,
    name,
    status,
    created_at: timeOf(created_at),
    rows,
    unread,
    totals: totalsOf(rows),
    stated_net,
  }
}

/** Oldest first. Refuses them all if any can't be booked. */
export async function readBookings(
  container: MedusaContainer,
  number: number[],
): Promise<DeskRow[]> {
  const { orders } = await readDeskPage(container, { number, limit: MAX_BULK_ORDERS })
  const problems = number.flatMap((each) => {
    const order = orders.find((one) => one.number === each)
    const problem = order ? bookingProblem(order) : "There is no such order."
    return problem ? `#${each}: ${problem}` : []
  })
  if (problems.length > 0) notAllowed(problems.join(" "))
  return orders.reverse()
}
