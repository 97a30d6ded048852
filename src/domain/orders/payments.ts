import { z } from "@medusajs/framework/zod"
import { PAYMENT_METHODS, type DeskPayment } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { payableOf, type OrderMoney } from "#contract/order"
import { notAllowed } from "../../errors"
import { sumOf, timeOf, type CollectionRecord, type MoneyRecord } from "./records"

// What is paid in the dashboard says none of this.
const paymentMetadata = z.object({
  key: z.string().optional().catch(undefined),
  method: z.enum(PAYMENT_METHODS).catch("other"),
  reference: z.string().nullable().catch(null),
})

export interface MoneyEntry extends Omit<MoneyRecord, "amount"> {
  /** Below 0 for a refund. */
  amount: number
}

/** Every capture and refund, oldest first. A capture's details are on its collection. */
export function moneyEntriesOf(collections: CollectionRecord[]): MoneyEntry[] {
  return collections
    .flatMap(({ payments, metadata }) =>
      payments.flatMap(({ captures, refunds }) => [
        ...captures.map((capture) => ({ ...capture, metadata, amount: Number(capture.amount) })),
        ...refunds.map((refund) => ({ ...refund, amount: -Number(refund.amount) })),
      ]),
    )
    .sort(oldestFirst)
}

function oldestFirst(a: MoneyEntry, b: MoneyEntry): number {
  return timeOf(a.created_at).localeCompare(timeOf(b.created_at))
}

export function paymentsOf(collections: CollectionRecord[]): DeskPayment[] {
  return groupPayments(moneyEntriesOf(collections))
}

/** Medusa refunds each payment apart, where staff paid back one sum. */
export function groupPayments(movements: MoneyEntry[]): DeskPayment[] {
  const sums = new Map<string, DeskPayment>()
  for (const { id, amount, metadata, created_at, created_by } of movements.toSorted(oldestFirst)) {
    const { key = id, ...details } = paymentMetadata.parse(metadata ?? {})
    const name = `${Math.sign(amount)} ${key}`
    const sum = amount + (sums.get(name)?.amount ?? 0)
    sums.set(name, { id, ...details, amount: sum, at: timeOf(created_at), by: created_by })
  }
  return [...sums.values()]
}

export function requirePayable(order: OrderMoney, amount: number): void {
  const most = payableOf(order)
  if (most <= 0) notAllowed("Nothing is due on this order.")
  const which = most === order.balance ? "is due" : "this order can still take"
  if (amount > most) notAllowed(`That is more than the ${formatRupees(most)} that ${which}.`)
}

export function requirePaid(paid: number, refund: number): void {
  if (refund > paid)
    notAllowed(`The refund can't be more than the ${formatRupees(paid)} that was paid.`)
}

export function requireOwed({ balance }: OrderMoney, amount: number): void {
  const owed = Math.max(-balance, 0)
  if (amount > owed) {
    notAllowed(
      `The refund and what is kept come to more than the ${formatRupees(owed)} that is owed.`,
    )
  }
}

/** Shares a sum out over the payments that still hold money. */
export function refundsFor(
  collections: CollectionRecord[],
  sum: number,
): { payment_id: string; amount: number }[] {
  let rest = sum
  return collections
    .flatMap(({ payments }) => payments)
    .flatMap(({ id, captures, refunds }) => {
      const held = sumOf(captures, (each) => each.amount) - sumOf(refunds, (each) => each.amount)
      const amount = Math.min(rest, held)
      rest -= amount
      return amount > 0 ? [{ payment_id: id, amount }] : []
    })
}
