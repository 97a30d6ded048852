import type { UpdateOrderDTO } from "@medusajs/framework/types"
import type { CustomerDetails } from "#contract/checkout"
import { addressFor } from "../draft"
import { customerOf } from "../order-view"
import type { Action, OrderRecord } from "../records"
import { changedDetails, type TermLine } from "./terms"

/** A line that is removed is in `after` with a quantity of 0. */
export function lineActions(before: TermLine[], after: TermLine[]): Action[] {
  return after.flatMap(({ id, quantity, unit_price }): Action[] => {
    const old = before.find((line) => line.id === id)
    if (old?.quantity === quantity && old.unit_price === unit_price) return []
    const details = { reference_id: id, quantity, unit_price }
    return [{ action: old ? "ITEM_UPDATE" : "ITEM_ADD", details }]
  })
}

/** An address that didn't change is left alone, since one from a cart has more fields than ours. */
export function detailsUpdate(order: OrderRecord, customer: CustomerDetails): UpdateOrderDTO {
  const moved = changedDetails(customerOf(order), customer).some((field) => field !== "note")
  return {
    metadata: { ...order.metadata, note: customer.note ?? "" },
    ...(moved && { shipping_address: addressFor(customer) }),
  }
}
