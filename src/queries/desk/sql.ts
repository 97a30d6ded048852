import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../../database"

// Medusa's Query can't filter or count by state or balance. What spans many orders starts from
// `order_index`, which is always `entry`, and joins Medusa's order as `o`.

export const SHOP_TIME_ZONE = "Asia/Karachi"

export const WITH_ORDER = `join "order" o on o.id = entry.id`

export const WITH_ACCOUNT = "cross join order_account(entry.id) as account"

export const LINES = `order_item item
  join order_line_item line on line.id = item.item_id
    and item.order_id = o.id and item.version = o.version and item.deleted_at is null`

export const LINE_ORDER = "line.metadata -> 'position', line.id"

export function allOrders(container: MedusaContainer): Knex.QueryBuilder {
  return databaseOf(container)({ entry: "order_index" })
}
