import type { ReactNode } from "react"
import { formatRupees } from "#contract/money"
import type { Plan } from "#contract/plans"
import { formatShopDate } from "#contract/time"
import { Panel } from "~/ui/panel"

export function PlanPanel({ plan }: { plan: Plan | null }): ReactNode {
  if (!plan) return null
  return (
    <Panel title="Paying in parts" className="break-inside-avoid">
      {plan.missed > 0 && (
        <p className="-mt-2 mb-3 text-sm font-medium text-warning">
          {formatRupees(plan.missed)} is overdue.
        </p>
      )}
      <ol className="space-y-2 text-sm tabular-nums">
        {plan.parts.map(({ day, amount, paid }, place) => (
          <li key={place} className="flex gap-3">
            <time dateTime={day} className="shrink-0">
              {formatShopDate(day)}
            </time>{" "}
            <span className="grow text-success">
              {paid === amount ? "Paid" : paid > 0 && `${formatRupees(paid)} paid`}
            </span>{" "}
            <span className="shrink-0 font-medium">{formatRupees(amount)}</span>
          </li>
        ))}
      </ol>
    </Panel>
  )
}
