import type { AdjustmentInput, DeskOrder, PaymentMethod, RefundInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { AmountField } from "../form/amount-field"
import { Choices, RestChoices, type Answers } from "../form/choices"
import { MethodFields, refundMethodOf } from "../form/method-fields"
import { ReasonField } from "../form/reason-field"
import { rupeesIn } from "../form/terms"
import { useOrderWrite, type Post } from "../use-order-write"
import { TaskSheet, type TaskProps } from "./task-sheet"

type Purpose = "owed" | "goodwill" | "advance"

interface TypedRefund {
  purpose?: Purpose
  /** Until it is typed in, it follows the purpose. */
  amount?: string
  keeps: boolean
  method: PaymentMethod
  reference: string
  reason: string
}

/** The likeliest first. */
function purposesOf({ balance, status, total, written_off }: DeskOrder): Answers<Purpose> {
  const owed: Answers<Purpose> = [
    [
      "owed",
      "Money that we owe",
      `${formatRupees(-balance)} is owed to the customer. To keep some of it, lower the amount.`,
    ],
  ]
  const goodwill: Answers<Purpose> = [
    ["goodwill", "Goodwill, or a lower price", "The total falls by as much. They won’t owe it."],
  ]
  const advance: Answers<Purpose> = [
    ["advance", "They will pay it again", "The total stays, so it is due again."],
  ]
  const others = status === "delivered" ? [...goodwill, ...advance] : [...advance, ...goodwill]
  return [...(balance < 0 ? owed : []), ...(total > written_off ? others : [])]
}

export function RefundSheet({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/refunds`
  const draft = useTabDraft<TypedRefund>(name, {
    keeps: false,
    method: refundMethodOf(order),
    reference: "",
    reason: "",
  })
  const { values, change } = draft
  const purposes = purposesOf(order)
  const [purpose] = purposes.find(([each]) => each === values.purpose) ?? purposes[0] ?? []
  const owed = purpose === "owed" ? -order.balance : 0
  const typed = values.amount ?? (owed ? String(owed) : "")
  const amount = rupeesIn(typed)
  const rest = Math.max(owed - amount, 0)
  const keep = values.keeps ? rest : 0
  const goodwill = purpose === "goodwill"
  const reason = values.reason.trim() || undefined

  function send(post: Post, key: string): Promise<DeskOrder> {
    const fee: AdjustmentInput = { key, kind: "fee", amount: keep, reason }
    if (amount === 0) return post(orderApi(order.id, "/adjustments"), fee)
    const paid = { amount, method: values.method, reference: values.reference.trim() || undefined }
    const refund: RefundInput = { key, ...paid, goodwill, keep, reason }
    return post(orderApi(order.id, "/refunds"), refund)
  }

  const onlyKeeps = amount === 0 && keep > 0
  const write = useOrderWrite({
    ...{ name, send, draft, onDone: onClose },
    what: onlyKeeps ? `Keeping ${formatRupees(keep)}` : `The refund of ${formatRupees(amount)}`,
    done: onlyKeeps ? "Recorded as kept" : "Refund recorded",
  })
  return (
    <TaskSheet
      title="Record a refund"
      action={
        onlyKeeps ? `Record ${formatRupees(keep)} Kept` : `Record ${formatRupees(amount)} Paid Back`
      }
      {...{ order, write, onClose }}
    >
      <Choices
        question="What is it for?"
        answers={purposes}
        value={purpose}
        onChoose={(purpose) => change({ purpose })}
      />
      <AmountField
        label="Amount"
        required={keep === 0}
        least={keep > 0 ? 0 : 1}
        most={owed || order.paid}
        value={typed}
        onText={(amount) => change({ amount })}
      />
      {rest > 0 && (
        <RestChoices rest={rest} keeps={values.keeps} onChoose={(keeps) => change({ keeps })} />
      )}
      {!onlyKeeps && <MethodFields {...values} onChange={change} />}
      {(goodwill || keep > 0) && (
        <ReasonField
          usual={
            goodwill ? ["Late delivery", "Scratch or dent"] : ["Courier’s charge", "Opened box"]
          }
          value={values.reason}
          onText={(reason) => change({ reason })}
        />
      )}
      <p className="text-sm text-muted">
        If a payment was entered by mistake, press Undo beside it instead.
      </p>
    </TaskSheet>
  )
}
