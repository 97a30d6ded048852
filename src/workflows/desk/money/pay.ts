import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  createOrderPaymentCollectionWorkflow,
  markPaymentCollectionAsPaid,
} from "@medusajs/medusa/core-flows"
import type { PaymentInput } from "#contract/desk"
import { requirePayable } from "../../../modules/chat-checkout/desk/payments"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { askForBalance } from "./ask-for-balance"

export async function receiveMoney(
  container: MedusaContainer,
  { id: order_id, account }: OrderRecord,
  by: string,
  { key, amount, method, reference }: PaymentInput,
): Promise<void> {
  requirePayable(account, amount)
  const { result } = await createOrderPaymentCollectionWorkflow(container).run({
    input: { order_id, amount },
  })
  const { id } = result[0]!
  const metadata = { key, method, reference }
  await container.resolve(Modules.PAYMENT).updatePaymentCollections(id, { metadata })
  await markPaymentCollectionAsPaid(container).run({
    input: { order_id, payment_collection_id: id, captured_by: by },
  })
  await askForBalance(container, order_id)
}
