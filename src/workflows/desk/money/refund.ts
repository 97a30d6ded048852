import type { MedusaContainer } from "@medusajs/framework/types"
import { PaymentEvents } from "@medusajs/framework/utils"
import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import {
  emitEventStep,
  refundPaymentStep,
  type RefundPaymentStepInput,
} from "@medusajs/medusa/core-flows"
import type { PaymentInput } from "#contract/desk"
import { movementsOf, refundsFor, requirePaid } from "../../../modules/chat-checkout/desk/payments"
import { bears, markOf } from "../../../modules/chat-checkout/desk/retries"
import { sumOf, type OrderRecord } from "../../../modules/chat-checkout/records"
import { readCollections } from "../../../queries/order"
import { bookMoney } from "./book"

// Medusa's own workflow also lowers the total, so it could not undo a payment entered by mistake.
const payBackWorkflow = createWorkflow("pay-back", (refund: RefundPaymentStepInput) => {
  refundPaymentStep(refund)
  emitEventStep({ eventName: PaymentEvents.REFUNDED, data: { id: refund.payment_id } })
})

export async function payBack(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: PaymentInput,
  mark = markOf(request, "refund"),
): Promise<void> {
  const { amount, method, reference } = request
  const collections = await readCollections(container, order.id)
  const movements = movementsOf(collections)
  const earlier = movements.filter((movement) => bears(movement, mark))
  const rest = amount - sumOf(earlier, (movement) => Math.abs(movement.amount))
  requirePaid(
    sumOf(movements, (movement) => movement.amount),
    rest,
  )

  const metadata = { ...mark, method, reference }
  for (const refund of refundsFor(collections, rest)) {
    const input = { ...refund, created_by: by, note: reference, metadata }
    await payBackWorkflow(container).run({ input })
  }
  await bookMoney(container, order, mark.key)
}
