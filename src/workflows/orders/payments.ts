import type { MedusaContainer } from "@medusajs/framework/types"
import {
  Modules,
  OrderWorkflowEvents,
  PaymentCollectionStatus,
  PaymentEvents,
} from "@medusajs/framework/utils"
import { createOrderPaymentCollectionWorkflow } from "@medusajs/medusa/core-flows"
import type { AdjustmentInput, PaymentInput, RefundInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { PlanInput } from "#contract/plans"
import { formatShopDate } from "#contract/time"
import { databaseOf } from "../../database"
import { momentOf } from "../../domain/books/purchases"
import { adjustmentOf, checkAdjustment } from "../../domain/orders/adjustments"
import {
  moneyEntriesOf,
  refundsFor,
  requireOwed,
  requirePaid,
  requirePayable,
} from "../../domain/orders/payments"
import { sumOf, type OrderRecord } from "../../domain/orders/records"
import { statusOf } from "../../domain/orders/status"
import { requireStatus } from "../../domain/orders/steps"
import { invalidField } from "../../errors"
import { addPayment } from "../../medusa-patches/order-payments"
import { readCollections, readOrderMoney } from "../../queries/orders/order"
import { addToHistory, changeOrder, emitEvent, updateOrderExtension } from "./change-order"

export async function recordPayment(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  payment: PaymentInput,
): Promise<void> {
  requirePayable(order.money, payment.amount)
  await capturePayment(container, order, by, payment)
}

/** Also of more than the order costs. */
export async function capturePayment(
  container: MedusaContainer,
  { id: order_id }: OrderRecord,
  by: string,
  { key, amount, method, reference, day }: PaymentInput,
): Promise<void> {
  await addPayment(container, { order_id, amount, by, metadata: { key, method, reference } })
  await dateEarlier(container, order_id, key, day)
  await requestBalance(container, order_id)
}

/** Medusa dates money by when it was recorded, and has no field for another day. */
async function dateEarlier(
  container: MedusaContainer,
  order_id: string,
  key: string,
  day: string | undefined,
): Promise<void> {
  const created_at = momentOf(day)
  if (!created_at) return
  const made = moneyEntriesOf(await readCollections(container, order_id))
  const ids = made.filter(({ metadata }) => metadata?.key === key).map(({ id }) => id)
  const database = databaseOf(container)
  for (const table of ["capture", "refund"])
    await database(table).whereIn("id", ids).update({ created_at })
  await database("order_transaction")
    .where({ order_id })
    .whereIn("reference_id", ids)
    .update({ created_at })
}

export async function setPlan(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  { key, parts, fee = 0 }: PlanInput,
): Promise<void> {
  requireStatus(statusOf(order), ["new", "confirmed", "dispatched", "delivered"])
  const [sum, total] = [sumOf(parts ?? [], ({ amount }) => amount), order.money.total + fee]
  if (parts && sum !== total)
    invalidField(
      ["parts"],
      `They come to ${formatRupees(sum)}, but the total is ${formatRupees(total)}.`,
    )
  if (!parts && fee > 0) invalidField(["fee"], "Only a plan has one.")

  const plan = parts && parts.toSorted((a, b) => a.day.localeCompare(b.day))
  await updateOrderExtension(container, { id: order.id, plan })
  await adjustOrder(container, order, by, {
    key,
    kind: "fee",
    amount: fee,
    reason: "For paying in parts",
  })
  const words = plan?.map(({ day, amount }) => `${formatRupees(amount)} on ${formatShopDate(day)}`)
  await addToHistory(
    container,
    order,
    by,
    "note",
    words ? ["To be paid in parts:", ...words] : ["The plan was taken away."],
  )
}

/** Leaves the total as it is, where Medusa's own workflow would lower it. */
export async function refundPayments(
  container: MedusaContainer,
  { id: order_id, currency_code }: OrderRecord,
  by: string,
  { key, amount, method, reference, day }: PaymentInput,
): Promise<void> {
  if (amount === 0) return
  const collections = await readCollections(container, order_id)
  const held = sumOf(moneyEntriesOf(collections), (movement) => movement.amount)
  requirePaid(held, amount)
  const details = { created_by: by, note: reference, metadata: { key, method, reference } }
  for (const refund of refundsFor(collections, amount)) {
    await container.resolve(Modules.PAYMENT).refundPayment({ ...refund, ...details })
    await emitEvent(container, PaymentEvents.REFUNDED, { id: refund.payment_id })
  }
  const made = moneyEntriesOf(await readCollections(container, order_id))
  await container.resolve(Modules.ORDER).addOrderTransactions(
    made
      .filter(({ metadata }) => metadata?.key === key)
      .map(({ id, amount }) => {
        return { order_id, currency_code, amount, reference: "refund", reference_id: id }
      }),
  )
  await dateEarlier(container, order_id, key, day)
}

export async function recordRefund(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: RefundInput,
): Promise<void> {
  const { key, amount, goodwill, keep = 0, reason } = request
  requirePaid(order.money.paid, amount)
  if (keep > 0) requireOwed(order.money, amount + keep)
  await addAdjustment(container, order, by, { key, kind: "fee", amount: keep, reason })
  if (goodwill) await addAdjustment(container, order, by, { key, kind: "discount", amount, reason })
  await refundPayments(container, order, by, request)
  await requestBalance(container, order.id)
}

/** Nothing for an amount of 0. Its key ties it to the refund or the return that it is part of. */
export async function addAdjustment(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  adjustment: AdjustmentInput,
): Promise<void> {
  if (adjustment.amount === 0) return
  checkAdjustment(await readOrderMoney(container, order.id), adjustment)
  await changeOrder(container, {
    order_id: order.id,
    change_type: "credit_line",
    description: adjustment.reason,
    created_by: by,
    metadata: { key: adjustment.key },
    actions: [adjustmentOf(order, adjustment)],
  })
  await emitEvent(container, OrderWorkflowEvents.UPDATED, { id: order.id })
}

export async function adjustOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  adjustment: AdjustmentInput,
): Promise<void> {
  await addAdjustment(container, order, by, adjustment)
  await requestBalance(container, order.id)
}

const { CANCELED } = PaymentCollectionStatus

/** Withdraws every request for money of which nothing was paid, such as a cart's authorization. */
export async function closeCollections(container: MedusaContainer, orderId: string): Promise<void> {
  const service = container.resolve(Modules.PAYMENT)
  for (const { id, status, payments } of await readCollections(container, orderId)) {
    if (status === CANCELED || payments.some(({ captures }) => captures.length > 0)) continue
    for (const payment of payments) await service.cancelPayment(payment.id)
    await service.updatePaymentCollections(id, { status: CANCELED })
  }
}

/** Leaves the dashboard asking for the balance and no more, so that nothing is collected twice. */
export async function requestBalance(container: MedusaContainer, order_id: string): Promise<void> {
  await closeCollections(container, order_id)
  const { balance: amount } = await readOrderMoney(container, order_id)
  if (amount > 0) {
    await createOrderPaymentCollectionWorkflow(container).run({ input: { order_id, amount } })
  }
}
