import { PAYMENT_METHOD_LABELS } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { payableOf } from "#contract/order"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { takenOff } from "~/features/orders/order-totals"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"
import { Signature } from "../../signature"
import type { PartProps } from "../tasks/open-task"
import { describeBalance } from "../words"

export function PaymentsPanel({ order, onTask }: PartProps): ReactNode {
  const { payments, paid } = order
  return (
    <Panel title="Payments">
      <p className={clsx("-mt-2 mb-3 text-sm", order.balance < 0 ? "text-warning" : "text-muted")}>
        {payments.length === 0 && "Nothing received yet. "}
        {describeBalance(order.balance)}.
      </p>
      <ul className="space-y-3 text-sm">
        {payments.map(({ amount, method, reference, ...signed }, place) => (
          <li key={place}>
            <p className="flex justify-between gap-3 font-medium">
              <span>
                {PAYMENT_METHOD_LABELS[method]}
                {amount < 0 && ", paid back"}
              </span>
              <span className="shrink-0 tabular-nums">
                {amount < 0 ? takenOff(-amount) : formatRupees(amount)}
              </span>
            </p>
            <bdi>{reference}</bdi>
            <Signature {...signed} />
          </li>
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
    </Panel>
  )
}
