import { PAYMENT_METHOD_LABELS, type DeskAdjustment, type DeskPayment } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { payableOf } from "#contract/order"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { takenOff } from "~/features/orders/order-totals"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { Signature } from "../../signature"
import type { PartProps } from "../tasks/open-task"
import { UndoButton } from "../tasks/undo-sheet"
import { describeBalance } from "../words"

export function PaymentsPanel({ order, onTask }: PartProps): ReactNode {
  const { payments, adjustments, paid } = order
  const entries = [...adjustments, ...payments].sort((a, b) => a.at.localeCompare(b.at))
  return (
    <Panel title="Payments">
      <p className={clsx("-mt-2 mb-3 text-sm", order.balance < 0 ? "text-warning" : "text-muted")}>
        {payments.length === 0 && "Nothing received yet. "}
        {describeBalance(order.balance)}.
      </p>
      <ul className="space-y-4 text-sm">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} onTask={onTask} />
        ))}
      </ul>
      <div className="mt-4 flex gap-3 empty:hidden">
        {payableOf(order) > 0 && (
          <Button variant="soft" size="compact" className="grow" onClick={() => onTask("pay")}>
            Add a Payment
          </Button>
        )}
        {paid > 0 && (
          <Button
            variant="secondary"
            size="compact"
            className="grow"
            onClick={() => onTask("pay back")}
          >
            Add a Refund
          </Button>
        )}
      </div>
      <Button
        variant="ghost"
        size="compact"
        className="-ms-2 mt-1 -mb-2"
        onClick={() => onTask("adjust")}
      >
        Change What Is Owed
      </Button>
    </Panel>
  )
}

function wordsFor(
  entry: DeskPayment | DeskAdjustment,
): Record<"label" | "noun" | "consequence", string> {
  if ("kind" in entry) {
    const [label, noun] = entry.kind === "fee" ? ["Added to", "charge"] : ["Taken off", "discount"]
    return { label: `${label} the total`, noun, consequence: "The total is as it was without it." }
  }
  const method = PAYMENT_METHOD_LABELS[entry.method]
  const consequence = "It leaves the order, and its day’s total."
  if (entry.amount > 0) return { label: method, noun: "payment", consequence }
  return {
    label: `${method}, paid back`,
    noun: "refund",
    consequence: `${consequence} So does any change of the total that was recorded with it.`,
  }
}

function Entry(
  props: Pick<PartProps, "onTask"> & { entry: DeskPayment | DeskAdjustment },
): ReactNode {
  const { entry, onTask } = props
  const { label, noun, consequence } = wordsFor(entry)
  const sum = formatRupees(Math.abs(entry.amount))
  const movesMoney = "method" in entry
  return (
    <li>
      <p className={clsx("flex justify-between gap-3", movesMoney ? "font-medium" : "text-muted")}>
        <span>{label}</span>
        <span className="shrink-0 tabular-nums">
          {entry.amount < 0 ? takenOff(-entry.amount) : sum}
        </span>
      </p>
      <bdi>{movesMoney ? entry.reference : entry.reason}</bdi>
      <div className="flex items-center justify-between gap-3">
        <Signature {...entry} />
        <UndoButton
          mistake={{ entry: entry.id, name: `the ${noun} of ${sum}`, consequence }}
          onTask={onTask}
        />
      </div>
    </li>
  )
}
