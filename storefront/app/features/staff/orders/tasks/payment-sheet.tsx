import type { DeskOrder, PaymentInput, PaymentMethod } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { AmountField } from "../form/amount-field"
import { MethodFields } from "../form/method-fields"
import { rupeesIn } from "../form/terms"
import { useOrderWrite } from "../use-order-write"
import { describeBalance } from "../words"
import { TaskSheet, type TaskProps } from "./task-sheet"

const PAYMENT = { part: "/payments", title: "Record a payment", done: "Payment recorded" }
const REFUND = { part: "/refunds", title: "Record a refund", done: "Refund recorded" }

export function PaymentSheet(props: TaskProps & { back?: boolean }): ReactNode {
  const { order, back, onClose } = props
  const { part, title, done } = back ? REFUND : PAYMENT
  const due = Math.max(0, back ? -order.balance : order.balance)
  const draft = useTabDraft(order.id + part, {
    amount: due > 0 ? String(due) : "",
    method: back ? "cash" : likelyMethod(order),
    reference: "",
  })
  const { values, change, key } = draft
  const payment: PaymentInput = {
    key,
    amount: rupeesIn(values.amount),
    method: values.method,
    reference: values.reference.trim() || undefined,
  }
  const write = useOrderWrite({
    send: (post) => post(orderApi(order.id, part), payment),
    draft,
    pinned: values,
    done,
    onDone: onClose,
  })
  return (
    <TaskSheet
      action={`Record ${formatRupees(payment.amount)} ${back ? "Paid Back" : "Received"}`}
      {...{ title, order, write, onClose }}
    >
      <p className="text-muted">
        {describeBalance(order.balance)}. An entry can’t be deleted{!back && ", only paid back"}.
      </p>
      <AmountField
        label="Amount"
        required
        least={1}
        value={values.amount}
        onText={(amount) => change({ amount })}
      />
      <MethodFields
        {...values}
        remitted={!back && order.history.some(({ status }) => status === "dispatched")}
        onChange={change}
      />
    </TaskSheet>
  )
}

/** An advance comes from a wallet, and the rest from whoever hands the order over. */
function likelyMethod({ status, courier, pickup }: DeskOrder): PaymentMethod {
  if (status === "delivered" && courier) return "courier"
  return status === "delivered" || pickup ? "cash" : "jazzcash"
}
