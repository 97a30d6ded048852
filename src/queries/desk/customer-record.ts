import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskOrder } from "#contract/desk"
import type { OrderStatus } from "#contract/order"
import { allOrders } from "./sql"

/** A mobile number without its prefix, which a cart's shopper may have typed in any way. */
const OWN_DIGITS = 10

/** How the other orders of a phone number went. */
export async function readCustomerRecord(
  container: MedusaContainer,
  orderId: string,
  phone = "",
): Promise<DeskOrder["record"]> {
  const digits = phone.replace(/\D/g, "").slice(-OWN_DIGITS)
  if (!digits) return null
  const others = await allOrders(container)
    .whereRaw(`right(phone, ${OWN_DIGITS}) = ?`, [digits])
    .whereNot("id", orderId)
    .select<{ status: OrderStatus; came_back: boolean }[]>("status", "came_back")
  const record = { delivered: 0, refused: 0, cancelled: 0, open: 0 }
  for (const { status, came_back } of others) {
    if (status === "cancelled") record[came_back ? "refused" : "cancelled"]++
    else record[status === "delivered" ? "delivered" : "open"]++
  }
  return record
}
