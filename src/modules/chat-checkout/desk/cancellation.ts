import { notAllowed } from "../../../refusals"
import { liveParcels, unitsReturned } from "../progress"
import type { Action, OrderRecord } from "../records"
import { creditOf } from "./credits"

export function unpacking({ items }: OrderRecord): Action[] {
  return items.flatMap(({ id, detail }): Action[] => {
    const quantity = Number(detail.fulfilled_quantity) - Number(detail.shipped_quantity)
    const details = { reference_id: id, quantity }
    return quantity > 0 ? [{ action: "CANCEL_ITEM_FULFILLMENT", details }] : []
  })
}

export function isPartlyHandedOver(order: OrderRecord): boolean {
  const cameBack = order.items.some((line) => unitsReturned(line) > 0)
  return cameBack || liveParcels(order).some(({ delivered_at }) => delivered_at)
}

/** Unpacks each line, and writes the total off so that Medusa too knows an advance to be owed. */
export function cancellationOf(order: OrderRecord): Action[] {
  if (isPartlyHandedOver(order)) {
    notAllowed("A part of this order was delivered or returned. Settle the rest in the dashboard.")
  }
  return [...unpacking(order), creditOf(order, order.account.total, "Cancellation")]
}
