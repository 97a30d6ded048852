import type { ReturnInput } from "#contract/desk"
import { invalid, notAllowed } from "../../../refusals"
import { soldLineOf, viewOf } from "../order-view"
import { sumOf, type Action, type LineRecord, type OrderRecord } from "../records"
import { creditOf } from "./cancellation"
import { requirePaid } from "./payments"
import { requireStatus } from "./steps"

export function returnOf(
  order: OrderRecord,
  { line_id, quantity, restock, refund }: ReturnInput,
): { line: LineRecord; actions: Action[] } {
  const { status, total, paid } = viewOf(order)
  requireStatus(status, ["delivered"])
  const line = order.items.find(({ id }) => id === line_id)
  if (!line) invalid("This order has no such line.")
  const sold = soldLineOf(order, line)
  const left = sold.quantity - sold.returned - Number(line.detail.return_requested_quantity)
  if (quantity > left) notAllowed(`${left || "None"} of ${line.title} can still be returned.`)
  requirePaid(paid, refund)

  const cost = sold.total - sumOf(line.adjustments, ({ amount }) => amount)
  const exactly = Number(order.total) - (cost * quantity) / sold.quantity
  const totalAfter = Math.round(exactly * 100) / 100
  // What is paid back beyond the goods, such as the delivery charge, must not become a debt.
  const gift = Math.max(refund - (Math.max(total, paid) - Math.round(totalAfter)), 0)
  // Below 0, this takes back as much of an earlier gift as would leave the total below nothing.
  const credit = Math.min(gift, totalAfter)
  const details = { reference_id: line_id, quantity }
  const actions: Action[] = [
    { action: "RETURN_ITEM", details },
    { action: restock ? "RECEIVE_RETURN_ITEM" : "RECEIVE_DAMAGED_RETURN_ITEM", details },
  ]
  return { line, actions: credit ? [...actions, creditOf(order, credit, "Return")] : actions }
}
