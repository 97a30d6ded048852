import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, PaymentEvents } from "@medusajs/framework/utils"
import type { PaymentInput, RefundInput } from "#contract/desk"
import {
  movementsOf,
  refundsFor,
  requireOwed,
  requirePaid,
} from "../../../modules/chat-checkout/desk/payments"
import { sumOf, type OrderRecord } from "../../../modules/chat-checkout/records"
import { readCollections } from "../../../queries/order"
import { announce } from "../change-order"
import { addAdjustment } from "./adjust"
import { askForBalance } from "./ask-for-balance"

/** Leaves the total as it is, where Medusa's own workflow would lower it. */
export async function payBack(
  container: MedusaContainer,
  { id: order_id, currency_code }: OrderRecord,
  by: string,
  { key, amount, method, reference }: PaymentInput,
): Promise<void> {
  if (amount === 0) return
  const collections = await readCollections(container, order_id)
  const held = sumOf(movementsOf(collections), (movement) => movement.amount)
  requirePaid(held, amount)
  const details = { created_by: by, note: reference, metadata: { key, method, reference } }
  for (const refund of refundsFor(collections, amount)) {
    await container.resolve(Modules.PAYMENT).refundPayment({ ...refund, ...details })
    await announce(container, PaymentEvents.REFUNDED, { id: refund.payment_id })
  }
  const made = movementsOf(await readCollections(container, order_id))
  await container.resolve(Modules.ORDER).addOrderTransactions(
    made
      .filter(({ metadata }) => metadata?.key === key)
      .map(({ id, amount }) => {
        return { order_id, currency_code, amount, reference: "refund", reference_id: id }
      }),
  )
}

export async function refundOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: RefundInput,
): Promise<void> {
  const { key, amount, goodwill, keep = 0, reason } = request
  requirePaid(order.account.paid, amount)
  if (keep > 0) requireOwed(order.account, amount + keep)
  await addAdjustment(container, order, by, { key, kind: "fee", amount: keep, reason })
  if (goodwill) await addAdjustment(container, order, by, { key, kind: "discount", amount, reason })
  await payBack(container, order, by, request)
  await askForBalance(container, order.id)
}
