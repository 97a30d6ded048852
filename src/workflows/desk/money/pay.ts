import type { MedusaContainer } from "@medusajs/framework/types"
import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import {
  createOrderPaymentCollectionWorkflow,
  markPaymentCollectionAsPaid,
  updatePaymentCollectionStep,
} from "@medusajs/medusa/core-flows"
import type { PaymentInput } from "#contract/desk"
import { movementsOf, requirePayable } from "../../../modules/chat-checkout/desk/payments"
import { bears, markOf } from "../../../modules/chat-checkout/desk/retries"
import { viewOf } from "../../../modules/chat-checkout/order-view"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readCollections } from "../../../queries/order"
import { bookMoney } from "./book"

interface Input {
  order_id: string
  amount: number
  by: string
  metadata: Record<string, unknown>
}

const receiveMoneyWorkflow = createWorkflow(
  "receive-money",
  ({ order_id, amount, by, metadata }: Input) => {
    const made = createOrderPaymentCollectionWorkflow.runAsStep({ input: { order_id, amount } })
    const id = transform(made, ([collection]) => collection!.id)
    updatePaymentCollectionStep({ selector: { id }, update: { metadata } })
    markPaymentCollectionAsPaid.runAsStep({
      input: { order_id, payment_collection_id: id, captured_by: by },
    })
  },
)

export async function receiveMoney(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  request: PaymentInput,
  mark = markOf(request, "payment"),
): Promise<void> {
  const { amount, method, reference } = request
  const movements = movementsOf(await readCollections(container, order.id))
  if (!movements.some((movement) => bears(movement, mark))) {
    requirePayable(viewOf(order), amount)
    const metadata = { ...mark, method, reference }
    await receiveMoneyWorkflow(container).run({
      input: { order_id: order.id, amount, by, metadata },
    })
  }
  await bookMoney(container, order, mark.key)
}
