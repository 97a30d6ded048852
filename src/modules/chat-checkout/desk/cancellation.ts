import { notAllowed } from "../../../refusals"
import { liveParcels, unitsReturned } from "../progress"
import type { Action, OrderRecord } from "../records"

/** Unpacks each line, and writes the total off so that Medusa too knows an advance to be owed. */
export function cancellationOf(order: OrderRecord): Action[] {
  const cameBack = order.items.some((line) => unitsReturned(line) > 0)
  if (cameBack || liveParcels(order).some(({ delivered_at }) => delivered_at)) {
    notAllowed("A part of this order was delivered or returned. Settle the rest in the dashboard.")
  }
  const unpacked = order.items.flatMap(({ id, detail }): Action[] => {
    const quantity = Number(detail.fulfilled_quantity) - Number(detail.shipped_quantity)
    const details = { reference_id: id, quantity }
    return quantity > 0 ? [{ action: "CANCEL_ITEM_FULFILLMENT", details }] : []
  })
  return [...unpacked, creditOf(order, Number(order.total), "Cancellation")]
}

export function creditOf(order: OrderRecord, amount: number, reference: string): Action {
  return { action: "CREDIT_LINE_ADD", amount, reference, reference_id: order.id }
}
