import type { ReturnInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { returnValue } from "#contract/order"
import { invalid, notAllowed } from "../../errors"
import { creditOf } from "./adjustments"
import { requirePaid } from "./payments"
import type { Action, ChangeRecord, LineRecord, OrderRecord } from "./records"
import { statusOf } from "./status"
import { requireStatus } from "./steps"
import { soldLineOf } from "./view"

/** `gift` is what is paid back beyond the goods, such as the delivery charge, and is no debt. */
export function returnOf(
  order: OrderRecord,
  { line_id, quantity, restock, refund, keep = 0 }: ReturnInput,
): { line: LineRecord; actions: Action[]; gift: number } {
  const { total, paid, costs } = order.money
  requireStatus(statusOf(order), ["delivered"])
  const line = order.items.find(({ id }) => id === line_id)
  if (!line) invalid("This order has no such line.")
  const sold = { ...soldLineOf(order, line), cost: costs[line_id] ?? 0 }
  const left = sold.quantity - sold.returned - Number(line.detail.return_requested_quantity)
  if (quantity > left) notAllowed(`${left || "None"} of ${line.title} can still be returned.`)
  requirePaid(paid, refund)

  const worth = returnValue(sold, quantity)
  const rest = Math.max(total - worth, 0)
  const owed = Math.max(total, paid) - rest
  if (keep > 0 && refund + keep > owed) {
    notAllowed(
      `The refund and the deduction come to more than the ${formatRupees(owed)} it is worth.`,
    )
  }
  const credits = [
    creditOf(order, Math.min(total - worth, 0), "Return"),
    creditOf(order, worth - (sold.cost * quantity) / sold.quantity, "Rounding"),
  ]
  const details = { reference_id: line_id, quantity }
  const actions: Action[] = [
    { action: "RETURN_ITEM", details },
    { action: restock ? "RECEIVE_RETURN_ITEM" : "RECEIVE_DAMAGED_RETURN_ITEM", details },
    ...credits.filter(({ amount }) => amount !== 0),
  ]
  return { line, actions, gift: Math.min(Math.max(refund - owed, 0), rest) }
}

/** The one return that can be undone: each was worked out from the one before it. */
export function lastReturnOf(standing: ChangeRecord[]): ChangeRecord | undefined {
  const last = standing.findLast(({ actions }) =>
    actions.some(({ action }) => action.startsWith("RECEIVE_")),
  )
  // The dashboard's returns have no key.
  return last?.metadata?.key ? last : undefined
}
