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

export function PaymentSheet({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/payments`
  const draft = useTabDraft(name, {
    amount: order.balance > 0 ? String(order.balance) : "",
    method: likelyMethod(order),
    reference: "",
  })
  const { values, change } = draft
  const { method } = values
  const amount = rupeesIn(values.amount)
  const reference = values.reference.trim() || undefined
  const write = useOrderWrite({
    ...{ name, draft, onDone: onClose },
    send: (post, key) =>
      post(orderApi(order.id, "/payments"), {
        key,
        amount,
        method,
        reference,
      } satisfies PaymentInput),
    what: `The payment of ${formatRupees(amount)}`,
    done: "Payment recorded",
    // Or one more tap, meant as another try, would record all the rest as paid.
    onDoneEarlier: () => change({ amount: "" }),
  })
  return (
    <TaskSheet
      title="Record a payment"
      action={`Record ${formatRupees(amount)} Received`}
      {...{ order, write, onClose }}
    >
      <p className="text-muted">{describeBalance(order.balance)}.</p>
      <AmountField
        label="Amount"
        required
        least={1}
        value={values.amount}
        onText={(amount) => change({ amount })}
      />
      <MethodFields
        {...values}
        remitted={order.history.some(({ status }) => status === "dispatched")}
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
