import type { AdjustmentInput, DeskAdjustment } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { OrderMoney } from "#contract/order"
import { notAllowed } from "../../errors"
import { groupPayments, type MoneyEntry } from "./payments"
import { sumOf, timeOf, type Action, type ChangeRecord, type OrderRecord } from "./records"
import { statusOf } from "./status"

/**
 * The references of the desk's credit lines, which `order_money` reads. A credit lowers the total.
 * `Kept` is any adjustment of a cancelled order. `Return` takes back as much of a discount as would
 * leave the total below 0. `Rounding` only keeps Medusa's own total in whole rupees.
 */
type Credit = "Discount" | "Fee" | "Kept" | "Cancellation" | "Return" | "Rounding"

const ADJUSTING: unknown[] = ["Discount", "Fee", "Kept"] satisfies Credit[]

export function creditOf(order: OrderRecord, amount: number, reference: Credit): Action {
  return { action: "CREDIT_LINE_ADD", amount, reference, reference_id: order.id }
}

export function creditedAs(order: OrderRecord, reference: Credit): number {
  return sumOf(order.credit_lines, (line) => (line.reference === reference ? line.amount : 0))
}

export function adjustmentOf(order: OrderRecord, { kind, amount }: AdjustmentInput): Action {
  const usual = kind === "fee" ? "Fee" : "Discount"
  const reference = statusOf(order) === "cancelled" ? "Kept" : usual
  return creditOf(order, kind === "fee" ? -amount : amount, reference)
}

export function checkAdjustment(
  { total, written_off }: OrderMoney,
  { kind, amount }: Pick<AdjustmentInput, "kind" | "amount">,
): void {
  const cost = total - written_off
  if (kind === "discount" && amount > cost) {
    notAllowed(`That takes off more than the ${formatRupees(cost)} that this order costs.`)
  }
}

function creditsIn({ actions }: ChangeRecord): ChangeRecord["actions"] {
  return actions.filter(({ action }) => action === "CREDIT_LINE_ADD")
}

export function isKept(change: ChangeRecord): boolean {
  return creditsIn(change).some(({ reference }) => reference === "Kept")
}

export function reversalOf(order: OrderRecord, change: ChangeRecord): Action[] {
  return creditsIn(change).map(({ amount, reference }) =>
    creditOf(order, -Number(amount), reference as Credit),
  )
}

/** Without what has been undone. */
export function withoutUndone(changes: ChangeRecord[]): ChangeRecord[] {
  return changes.filter(({ id }) => !changes.some(({ metadata }) => metadata?.undoes === id))
}

/** Those of the dashboard too, except on a cancelled order, where they count for nothing. */
export function adjustmentsOf(
  order: OrderRecord,
  changes: ChangeRecord[],
  money: MoneyEntry[],
): DeskAdjustment[] {
  const isCancelled = statusOf(order) === "cancelled"
  return changes.flatMap((change) => {
    if (change.change_type !== "credit_line") return []
    const credits = creditsIn(change).filter(
      ({ reference }) => !isCancelled || ADJUSTING.includes(reference),
    )
    const amount = Math.round(sumOf(credits, (credit) => Number(credit.amount)))
    if (amount === 0) return []
    const key = change.metadata?.key
    const refunds = money.filter((entry) => key && entry.amount < 0 && entry.metadata?.key === key)
    return {
      id: change.id,
      kind: amount > 0 ? "discount" : "fee",
      amount: Math.abs(amount),
      reason: change.description || null,
      refund_id: groupPayments(refunds)[0]?.id,
      at: timeOf(change.confirmed_at ?? change.created_at),
      by: change.confirmed_by ?? change.created_by ?? null,
    }
  })
}
