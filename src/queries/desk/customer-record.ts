import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskOrder } from "#contract/desk"
import type { OrderStatus } from "#contract/order"
import { databaseOf } from "../../database"
import { allOrders, looseDigits, PARCELS, PHONE, STATUS, WITH_ADDRESS } from "./sql"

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
    .joinRaw(WITH_ADDRESS)
    .whereRaw("address.phone like ?", [looseDigits(digits)])
    .whereRaw(`right(${PHONE}, ${OWN_DIGITS}) = ?`, [digits])
    .whereNot("o.id", orderId)
    .select<{ status: OrderStatus; sent: boolean }[]>(
      databaseOf(container).raw(`${STATUS} as status, exists (select from ${PARCELS}) as sent`),
    )
  const record = { delivered: 0, refused: 0, cancelled: 0, open: 0 }
  for (const { status, sent } of others) {
    if (status === "cancelled") record[sent ? "refused" : "cancelled"]++
    else record[status === "delivered" ? "delivered" : "open"]++
  }
  return record
}
