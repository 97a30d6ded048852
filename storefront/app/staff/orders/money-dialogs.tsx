import type { ReactNode } from "react"
import type { AdjustmentInput, DeskOrder, PaymentMethod } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { adjustmentSchema, paymentSchema, refundSchema } from "#contract/schemas/orders"
import type { Api } from "~/lib/api"
import { AmountField, EarlierDayField, rupeesIn } from "~/staff/amounts"
import { useDraft } from "~/staff/drafts"
import {
  Choices,
  MethodFields,
  ReasonField,
  refundMethodOf,
  RestChoices,
  type Answers,
} from "./fields"
import { TaskDialog, type TaskProps } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"
import { describeBalance } from "./words"

export function PaymentDialog({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/payments`
  const draft = useDraft(name, {
    amount: String(likelyAmount(order) || ""),
    method: likelyMethod(order),
    reference: "",
    day: "",
  })
  const { values, change } = draft
  const { method } = values
  const amount = rupeesIn(values.amount)
  const body = { amount, method, reference: values.reference, day: values.day || undefined }
  const write = useOrderWrite({
    ...{ name, draft, body, schema: paymentSchema, onDone: onClose },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/payments", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: `The payment of ${formatRupees(amount)}`,
    done: "Payment recorded",
    // Or one more tap, meant as another try, would record all the rest as paid.
    onDoneEarlier: () => change({ amount: "" }),
  })
  return (
    <TaskDialog
      title="Record a payment"
      action={`Record ${formatRupees(amount)} Received`}
      {...{ order, write, onClose }}
    >
      <p className="text-muted">{describeBalance(order.balance)}.</p>
      <AmountField
        field="amount"
        label="Amount"
        required
        least={1}
        hint={
          method === "courier"
            ? "All that the courier collected. Its fee is an expense."
            : undefined
        }
      />
      <MethodFields remitted={order.history.some(({ status }) => status === "dispatched")} />
      <EarlierDayField />
    </TaskDialog>
  )
}

/** On a plan, what is due by now, or else the next part. */
function likelyAmount({ plan, balance }: DeskOrder): number {
  const next = plan?.parts.find(({ amount, paid }) => paid < amount)
  return plan && next ? plan.due || next.amount - next.paid : Math.max(balance, 0)
}

/** An advance comes from a wallet, and the rest from whoever hands the order over. */
function likelyMethod({ status, courier, pickup, plan }: DeskOrder): PaymentMethod {
  if (status === "delivered" && courier && !plan) return "courier"
  return status === "delivered" || pickup ? "cash" : "jazzcash"
}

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

export function RefundDialog({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/refunds`
  const draft = useDraft<TypedRefund>(name, {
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
  const { method, reference, reason } = values
  const body = { amount, method, reference, goodwill, keep, reason }

  function send(api: Api, key: string): Promise<{ order: DeskOrder }> {
    const params = { id: order.id }
    const fee = { key, kind: "fee" as const, amount: keep, reason }
    return amount === 0
      ? api("POST /admin/chat-orders/{id}/adjustments", { params, body: fee })
      : api("POST /admin/chat-orders/{id}/refunds", { params, body: { key, ...body } })
  }

  const onlyKeeps = amount === 0 && keep > 0
  const write = useOrderWrite({
    ...{ name, send, body, onDone: onClose },
    draft: { ...draft, values: { ...values, amount: typed } },
    schema: onlyKeeps ? undefined : refundSchema,
    what: onlyKeeps ? `Keeping ${formatRupees(keep)}` : `The refund of ${formatRupees(amount)}`,
    done: onlyKeeps ? "Recorded as kept" : "Refund recorded",
  })
  return (
    <TaskDialog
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
        field="amount"
        label="Amount"
        required={keep === 0}
        least={keep > 0 ? 0 : 1}
        most={owed || order.paid}
      />
      {rest > 0 && (
        <RestChoices rest={rest} keeps={values.keeps} onChoose={(keeps) => change({ keeps })} />
      )}
      {!onlyKeeps && <MethodFields />}
      {(goodwill || keep > 0) && (
        <ReasonField
          usual={
            goodwill ? ["Late delivery", "Scratch or dent"] : ["Courier’s charge", "Opened box"]
          }
        />
      )}
      <p className="text-sm text-muted">
        If a payment was entered by mistake, press Undo beside it instead.
      </p>
    </TaskDialog>
  )
}

const KINDS = {
  discount: { noun: "discount", usual: ["Rounded off", "Goodwill", "Will not be paid"] },
  fee: { noun: "charge", usual: ["Courier’s charge", "Second delivery", "Kept from the advance"] },
}

export function AdjustDialog({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/adjustments`
  const likely: AdjustmentInput["kind"] = order.total > order.written_off ? "discount" : "fee"
  const draft = useDraft(name, { kind: likely, amount: "", reason: "" })
  const { values, change } = draft
  const { kind, reason } = values
  const amount = rupeesIn(values.amount)
  const body = { kind, amount, reason }
  const write = useOrderWrite({
    ...{ name, draft, body, schema: adjustmentSchema, onDone: onClose },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/adjustments", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: `The ${KINDS[kind].noun} of ${formatRupees(amount)}`,
    done: "Total changed",
  })
  const after = order.balance + (kind === "fee" ? amount : -amount)
  return (
    <TaskDialog
      title="Change what is owed"
      action={`${kind === "fee" ? "Add" : "Take Off"} ${formatRupees(amount)}`}
      {...{ order, write, onClose }}
    >
      <Choices<AdjustmentInput["kind"]>
        question="No money changes hands"
        answers={[
          ["discount", "Take something off", "The customer owes less."],
          ["fee", "Add a charge", "They owe more, or the shop keeps what they paid."],
        ]}
        value={kind}
        onChoose={(kind) => change({ kind })}
      />
      <AmountField field="amount" label="Amount" required least={1} />
      <ReasonField required usual={KINDS[kind].usual} />
      <p className="text-sm text-muted">After this: {describeBalance(after)}.</p>
    </TaskDialog>
  )
}
