// What Medusa's workflows write to record a payment. See `rows.ts`.
import type { MedusaContainer } from "@medusajs/framework/types"
import { BigNumber, MathBN, PaymentEvents } from "@medusajs/framework/utils"
import { CURRENCY_CODE as currency_code } from "#contract/money"
import { one, readNested } from "../queries/nested"
import { PAYMENT_PROVIDER_ID as provider_id } from "../queries/shop/market"
import { amounts, Rows } from "./rows"

const SUMMARY = one(
  "order_summary",
  `order_id = :id and version = (select version from "order" where id = :id)`,
)

interface Summary {
  id: string
  version: number
  totals: Record<
    `raw_${"paid_total" | "transaction_total" | "pending_difference"}`,
    { value: string }
  >
}

interface Payment {
  order_id: string
  amount: number
  by: string
  metadata: object
}

/** As `createOrderPaymentCollectionWorkflow` and then `markPaymentCollectionAsPaid`. */
export async function addPayment(
  container: MedusaContainer,
  { order_id, amount, by, metadata }: Payment,
): Promise<void> {
  const { id, version, totals } = await readNested<Summary>(container, SUMMARY, { id: order_id })
  const rows = new Rows(container)
  const money = { currency_code, ...amounts({ amount }) }
  const payment_collection_id = rows.add("payment_collection", {
    ...money,
    ...amounts({ authorized_amount: amount, captured_amount: amount, refunded_amount: 0 }),
    status: "completed",
    completed_at: rows.now,
    metadata,
  })
  rows.link("order_payment_collection", { order_id, payment_collection_id })
  const byHand = { ...money, payment_collection_id, provider_id, data: {} }
  const payment_session_id = rows.add("payment_session", {
    ...byHand,
    status: "authorized",
    authorized_at: rows.now,
    context: {},
    metadata: {},
  })
  const payment_id = rows.add("payment", { ...byHand, payment_session_id, captured_at: rows.now })
  const reference_id = rows.add("capture", { ...amounts({ amount }), payment_id, created_by: by })
  rows.announce("payment_session", "updated", payment_session_id)
  rows.announce("payment", "updated", payment_id)
  rows.announce("payment_collection", "updated", payment_collection_id)

  rows.add("order_transaction", { ...money, order_id, version, reference: "capture", reference_id })
  const plus = ({ value }: { value: string }, more: number): BigNumber =>
    new BigNumber(MathBN.add(value, more))
  const changed = amounts({
    paid_total: plus(totals.raw_paid_total, amount),
    transaction_total: plus(totals.raw_transaction_total, amount),
    pending_difference: plus(totals.raw_pending_difference, -amount),
  })
  rows.update("order_summary", id, { totals: { ...totals, ...changed } })
  rows.emit(PaymentEvents.CAPTURED, { id: payment_id })
  await rows.save()
}
