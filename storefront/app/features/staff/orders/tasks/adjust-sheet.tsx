import type { AdjustmentInput } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { AmountField } from "../form/amount-field"
import { Choices } from "../form/choices"
import { ReasonField } from "../form/reason-field"
import { rupeesIn } from "../form/terms"
import { useOrderWrite } from "../use-order-write"
import { describeBalance } from "../words"
import { TaskSheet, type TaskProps } from "./task-sheet"

const KINDS = {
  discount: { noun: "discount", usual: ["Rounded off", "Goodwill", "Will not be paid"] },
  fee: { noun: "charge", usual: ["Courier’s charge", "Second delivery", "Kept from the advance"] },
}

export function AdjustSheet({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}/adjustments`
  const likely: AdjustmentInput["kind"] = order.total > order.written_off ? "discount" : "fee"
  const draft = useTabDraft(name, { kind: likely, amount: "", reason: "" })
  const { values, change } = draft
  const { kind, reason } = values
  const amount = rupeesIn(values.amount)
  const write = useOrderWrite({
    ...{ name, draft, onDone: onClose },
    send: (post, key) =>
      post(orderApi(order.id, "/adjustments"), {
        key,
        kind,
        amount,
        reason,
      } satisfies AdjustmentInput),
    what: `The ${KINDS[kind].noun} of ${formatRupees(amount)}`,
    done: "Total changed",
  })
  const after = order.balance + (kind === "fee" ? amount : -amount)
  return (
    <TaskSheet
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
      <AmountField
        label="Amount"
        required
        least={1}
        value={values.amount}
        onText={(amount) => change({ amount })}
      />
      <ReasonField
        required
        usual={KINDS[kind].usual}
        value={reason}
        onText={(reason) => change({ reason })}
      />
      <p className="text-sm text-muted">After this: {describeBalance(after)}.</p>
    </TaskSheet>
  )
}
