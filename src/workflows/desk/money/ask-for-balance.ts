import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, PaymentCollectionStatus } from "@medusajs/framework/utils"
import { createOrderPaymentCollectionWorkflow } from "@medusajs/medusa/core-flows"
import { readAccount, readCollections } from "../../../queries/order"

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
export async function askForBalance(container: MedusaContainer, order_id: string): Promise<void> {
  await closeCollections(container, order_id)
  const { balance: amount } = await readAccount(container, order_id)
  if (amount > 0) {
    await createOrderPaymentCollectionWorkflow(container).run({ input: { order_id, amount } })
  }
}
