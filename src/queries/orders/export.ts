import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskPayment, DeskQuery, DeskRow } from "#contract/desk"
import type { OrderMoney } from "#contract/order"
import { databaseOf } from "../../database"
import { groupPayments, type MoneyEntry } from "../../domain/orders/payments"
import type { LineMetadata } from "../../domain/orders/records"
import { readActorNames } from "../accounts/team"
import { readRows } from "./desk-list"
import { allOrders, LINE_ORDER, LINES, matchingOrders, WITH_MONEY, WITH_ORDER } from "./desk-search"

export interface ExportedLine {
  number: number
  title: string
  facts: Partial<LineMetadata> | null
  quantity: number
  unit_price: number
  returned: number
  courier: string | null
  tracking_number: string | null
  imeis: string[]
}

export type ExportedOrder = DeskRow & { money: OrderMoney }

export type ExportedPayment = DeskPayment & { number: number }

export interface Export {
  orders: ExportedOrder[]
  lines: ExportedLine[]
  payments: ExportedPayment[]
}

/** `sentParcels`, in SQL. */
const SENT = `order_fulfillment link join fulfillment parcel on parcel.id = link.fulfillment_id
  and link.order_id = o.id and link.deleted_at is null and parcel.deleted_at is null
  and (parcel.canceled_at is null or parcel.canceled_at >= o.canceled_at)`

const LINE_COLUMNS = `entry.number, line.title, line.metadata as facts, item.quantity::float,
  coalesce(item.unit_price, line.unit_price)::float as unit_price,
  (item.return_received_quantity + item.return_dismissed_quantity)::float as returned,
  sent.courier, sent.tracking_number,
  array(
    select imei from imei_record record join (${SENT}) on parcel.id = record.parcel_id
    where record.order_id = o.id and record.line_id = line.id order by record.id
  ) as imeis`

const FIRST_PARCEL = `left join lateral (
  select parcel.metadata ->> 'courier' as courier, coalesce(
    (select min(tracking_number) from fulfillment_label where fulfillment_id = parcel.id and deleted_at is null),
    parcel.metadata ->> 'tracking_number'
  ) as tracking_number
  from ${SENT} order by parcel.created_at limit 1
) sent on true`

// From the order's transactions, which are what its account and each day's total add up.
const MOVEMENTS = `join order_transaction booked on booked.order_id = entry.id and booked.deleted_at is null
  left join refund on refund.id = booked.reference_id
  left join capture on capture.id = booked.reference_id
  left join payment on payment.id = capture.payment_id
  left join payment_collection collection on collection.id = payment.payment_collection_id`

const MOVEMENT_COLUMNS = `entry.number, booked.id, booked.amount::float, booked.created_at,
  coalesce(refund.created_by, capture.created_by) as created_by,
  coalesce(refund.metadata, collection.metadata) as metadata`

/** Every order that matches, however many they are, with their lines and payments. */
export async function readExport(container: MedusaContainer, query: DeskQuery): Promise<Export> {
  const database = databaseOf(container)
  const ids = await matchingOrders(container, query).pluck<string[]>("entry.id")
  const matches = allOrders(container)
    .whereRaw("entry.id = any(?)", [ids])
    .orderBy("entry.number", "desc")
  const accounts = await matches
    .clone()
    .joinRaw(WITH_MONEY)
    .select<{ id: string; money: OrderMoney }[]>(database.raw("entry.id, to_json(money) as money"))
  const accountOf = new Map(accounts.map(({ id, money }) => [id, money]))
  const orders = (await readRows(container, ids)).flatMap((row) => {
    const money = accountOf.get(row.id)
    // Both figures come from the account, so that the columns add up whatever is written meanwhile.
    return money ? { ...row, money, total: money.total, balance: money.balance } : []
  })
  const lines = await matches
    .clone()
    .joinRaw(`${WITH_ORDER} cross join ${LINES} ${FIRST_PARCEL}`)
    .orderByRaw(LINE_ORDER)
    .select<ExportedLine[]>(database.raw(LINE_COLUMNS))
  const movements = await matches
    .joinRaw(MOVEMENTS)
    .orderBy("booked.created_at")
    .select<(MoneyEntry & { number: number })[]>(database.raw(MOVEMENT_COLUMNS))
  const withActorName = await readActorNames(container)
  const payments = [...Map.groupBy(movements, ({ number }) => number)].flatMap(([number, own]) =>
    groupPayments(own).map((payment) => withActorName({ ...payment, number })),
  )
  return { orders, lines, payments }
}
