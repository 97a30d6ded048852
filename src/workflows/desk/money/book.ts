import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep, createWorkflow, StepResponse } from "@medusajs/framework/workflows-sdk"
import { addOrderTransactionStep } from "@medusajs/medusa/core-flows"
import { movementsOf } from "../../../modules/chat-checkout/desk/payments"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readCollections } from "../../../queries/order"
import { askForBalanceWorkflow } from "./ask-for-balance"

interface Input {
  order_id: string
  currency_code: string
  key: string
}

const readMovementsStep = createStep(
  "read-movements",
  async ({ key, ...order }: Input, { container }) => {
    const transactions = movementsOf(await readCollections(container, order.order_id))
      .filter(({ metadata }) => metadata?.key === key)
      .map(({ id, amount }) => {
        return { ...order, amount, reference: amount > 0 ? "capture" : "refund", reference_id: id }
      })
    return new StepResponse(transactions)
  },
)

const bookMoneyWorkflow = createWorkflow("book-money", (input: Input) => {
  addOrderTransactionStep(readMovementsStep(input))
})

/** Enters on the order what moved under a key. Medusa skips what is there, so a retry mends a crash. */
export async function bookMoney(
  container: MedusaContainer,
  { id: order_id, currency_code }: OrderRecord,
  key: string,
): Promise<void> {
  await bookMoneyWorkflow(container).run({ input: { order_id, currency_code, key } })
  await askForBalanceWorkflow(container).run({ input: { order_id } })
}
