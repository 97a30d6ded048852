import { Modules, PaymentCollectionStatus } from "@medusajs/framework/utils"
import { createStep, createWorkflow, StepResponse, when } from "@medusajs/framework/workflows-sdk"
import { createOrderPaymentCollectionWorkflow } from "@medusajs/medusa/core-flows"
import { viewOf } from "../../../modules/chat-checkout/order-view"
import { readCollections, readOrder } from "../../../queries/order"

const { CANCELED } = PaymentCollectionStatus

/** Withdraws every request for money of which nothing was paid, such as a cart's authorization. */
export const closeCollectionsStep = createStep(
  "close-collections",
  async (orderId: string, { container }) => {
    const service = container.resolve(Modules.PAYMENT)
    for (const { id, status, payments } of await readCollections(container, orderId)) {
      if (status === CANCELED || payments.some(({ captures }) => captures.length > 0)) continue
      for (const payment of payments) await service.cancelPayment(payment.id)
      await service.updatePaymentCollections(id, { status: CANCELED })
    }
  },
)

const readBalanceStep = createStep("read-balance", async (orderId: string, { container }) => {
  return new StepResponse({ amount: viewOf(await readOrder(container, orderId)).balance })
})

/** Leaves the dashboard asking for the balance and no more, so that nothing is collected twice. */
export const askForBalanceWorkflow = createWorkflow(
  "ask-for-balance",
  ({ order_id }: { order_id: string }) => {
    closeCollectionsStep(order_id)
    const balance = readBalanceStep(order_id)
    when("balance-is-due", balance, ({ amount }) => amount > 0).then(() => {
      createOrderPaymentCollectionWorkflow.runAsStep({
        input: { order_id, amount: balance.amount },
      })
    })
  },
)
