import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { OrderStatus } from "#contract/order"
import { databaseOf } from "../../database"

// Medusa's Query can't filter or count by state or balance, and works out each order's totals anew.
// So what spans many orders reads Medusa's tables, where the order is always `o`.

export const SHOP_TIME_ZONE = "Asia/Karachi"

export const PARCELS = `order_fulfillment link
  join fulfillment parcel on parcel.id = link.fulfillment_id
    and link.order_id = o.id and link.deleted_at is null and parcel.deleted_at is null`

export const LINES = `order_item item
  join order_line_item line on line.id = item.item_id
    and item.order_id = o.id and item.version = o.version and item.deleted_at is null`

export const LINE_ORDER = "line.metadata -> 'position', line.id"

/** `statusOf`, in SQL. */
export const STATUS = `case
  when o.status = 'draft' then 'new'
  when o.status = 'canceled' or o.canceled_at is not null or o.is_draft_order then 'cancelled'
  when o.status in ('completed', 'archived') then 'delivered'
  else (
    select case
      when count(*) = 0 then 'confirmed'
      when every(parcel.delivered_at is not null)
        and not exists (select from ${LINES} where item.fulfilled_quantity < item.quantity)
        then 'delivered'
      else 'dispatched' end
    from ${PARCELS} where parcel.canceled_at is null
  ) end`

const OPEN = "o.status in ('pending', 'requires_action')"

/** Plain tests that rule most orders out before `STATUS` is worked out. */
const MAY_BE: Record<OrderStatus, string> = {
  new: "o.status = 'draft'",
  confirmed: OPEN,
  dispatched: OPEN,
  delivered: "o.status not in ('draft', 'canceled')",
  cancelled: "o.status <> 'draft'",
}

export function inState(status: OrderStatus): string {
  return `${MAY_BE[status]} and ${STATUS} = '${status}'`
}

/** `PAID`, `DUE` and `TOTAL` need this join. */
export const WITH_SUMMARY = `join order_summary summary
  on summary.order_id = o.id and summary.version = o.version and summary.deleted_at is null`

const CURRENT_TOTAL = "(summary.totals ->> 'current_order_total')::numeric"

export const PAID = "round((summary.totals ->> 'transaction_total')::numeric)"

/** The balance of an order that is not cancelled. */
export const DUE = `greatest(round(${CURRENT_TOTAL}), 0) - ${PAID}`

export const TOTAL = `greatest(round(${CURRENT_TOTAL} + (
  select coalesce(sum(amount), 0) from order_credit_line
  where order_id = o.id and version = o.version and deleted_at is null and o.canceled_at is not null
)), 0)`

export const UNPAID = `${inState("delivered")} and ${DUE} > 0`

/** The digits of the phone number at the order's address, which is `address`. */
export const PHONE = "regexp_replace(address.phone, '[^0-9]', '', 'g')"

/** A `like` pattern for these digits with anything between, which spares most rows `PHONE`. */
export function looseDigits(digits: string): string {
  return `%${[...digits].join("%")}%`
}

export const WITH_ADDRESS = "left join order_address address on address.id = o.shipping_address_id"

export function allOrders(container: MedusaContainer): Knex.QueryBuilder {
  return databaseOf(container)({ o: "order" }).whereNull("o.deleted_at")
}
