import type { ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Plan } from "#contract/plans"
import { formatShopDate } from "#contract/time"
import { Panel } from "~/ui/panel"

export function PlanPanel({ plan }: { plan: Plan | null }): ReactNode {
  if (!plan) return null
  return (
    <Panel title={t("Paying in parts")} className="break-inside-avoid">
      {plan.missed > 0 && (
        <p className="-mt-2 mb-3 text-sm font-medium text-warning">
          {t("{missed} is overdue.", { missed: formatRupees(plan.missed) })}
        </p>
      )}
      <ol className="space-y-2 text-sm tabular-nums">
        {plan.parts.map(({ day, amount, paid }, place) => (
          <li key={place} className="flex gap-3">
            <time dateTime={day} className="shrink-0">
              {formatShopDate(day)}
            </time>{" "}
            <span className="grow text-success">
              {paid === amount
                ? t("Paid")
                : paid > 0 && t("{amount} paid", { amount: formatRupees(paid) })}
            </span>{" "}
            <span className="shrink-0 font-medium">{formatRupees(amount)}</span>
          </li>
        ))}
      </ol>
    </Panel>
  )
}
