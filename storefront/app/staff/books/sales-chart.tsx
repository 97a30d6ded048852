import { clsx } from "clsx"
import type { ReactNode } from "react"
import { formatRupees } from "#contract/money"
import type { ReportRow } from "#contract/reports"
import { formatPaisa } from "#contract/shipping"
import { addDays, addMonths, formatShopDate, formatShopDay } from "#contract/time"

/** More days than this are shown by month. */
const MOST_BARS = 62

export function SalesChart({
  days,
  from,
  to,
}: {
  days: ReportRow[]
  from: string
  to: string
}): ReactNode {
  const byMonth = to > addDays(from, MOST_BARS)
  const sums = new Map<string, number>()
  const keyOf = (day: string): string => (byMonth ? `${day.slice(0, 8)}01` : day)
  for (
    let day = keyOf(byMonth ? (days[0]?.key ?? to) : from);
    day <= (byMonth ? (days[days.length - 1]?.key ?? to) : to);
    day = byMonth ? addMonths(day, 1) : addDays(day, 1)
  )
    sums.set(day, 0)
  for (const { key, sales } of days)
    if (sums.has(keyOf(key))) sums.set(keyOf(key), (sums.get(keyOf(key)) ?? 0) + sales)

  const bars = [...sums].map(([day, sales]) => ({
    sales,
    name: byMonth ? formatShopDate(day).slice(2) : formatShopDay(day),
  }))
  const best = bars.reduce((most, bar) => (bar.sales > most.sales ? bar : most), {
    sales: 0,
    name: "",
  })
  if (best.sales === 0) return null
  return (
    <figure className="text-xs text-muted">
      <figcaption className="mb-2">
        Sales by {byMonth ? "month" : "day"}. The best was {best.name}, with{" "}
        {formatRupees(best.sales)}.
      </figcaption>
      <ol className="flex h-28 items-end gap-px border-b border-line-strong">
        {bars.map(({ name, sales }) => (
          <li
            key={name}
            title={`${name}: ${formatPaisa(sales)}`}
            style={{ height: `${Math.min(Math.abs(sales) / best.sales, 1) * 100}%` }}
            className={clsx(
              "relative flex-1 rounded-t-[2px]",
              sales < 0 ? "bg-danger" : "bg-accent",
            )}
          >
            <span className="sr-only">{`${name}: ${formatPaisa(sales)}`}</span>
          </li>
        ))}
      </ol>
      <p aria-hidden className="mt-1 flex justify-between">
        <span>{bars[0]?.name}</span>
        <span>{bars[bars.length - 1]?.name}</span>
      </p>
    </figure>
  )
}
