import { useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { CHART_DAYS, LOWEST_DAYS, type PricePoint } from "#contract/price-history"
import { DAY_MS, formatShopDay } from "#contract/time"
import { browserApi } from "~/lib/api"
import { Tags } from "~/ui/tags"

export interface HistorySectionProps {
  variantId: string
  /** As the page shows it. */
  price: number
  heading: "h2" | "h3"
}

export function HistorySection(props: HistorySectionProps): ReactNode {
  const { variantId, price: today, heading: Heading } = props
  const { data, dataUpdatedAt } = useQuery({
    queryKey: ["price-history", variantId, today],
    queryFn: () =>
      browserApi("GET /store/price-history/{variant_id}", { params: { variant_id: variantId } }),
  })
  const { points = [], lowest_in_30_days } = data?.history ?? {}
  if (points.length < 2 || points[points.length - 1]?.price !== today) return null

  return (
    <section aria-label={t("Price history")} className="grid grid-cols-1 gap-3">
      <div className="flex items-center justify-between gap-3">
        <Heading className="font-semibold">{t("Price history")}</Heading>
        {lowest_in_30_days && (
          <Tags
            tags={[{ tone: "success", text: t("Lowest in {count} days", { count: LOWEST_DAYS }) }]}
          />
        )}
      </div>
      <PriceChart points={points} now={dataUpdatedAt} />
      <details className="-mt-2 text-sm">
        <summary className="cursor-pointer py-3 font-medium text-accent">
          {t("Every change")}
        </summary>
        <ul className="divide-y divide-line">
          {[...points].reverse().map(({ at, price }) => (
            <li key={at} className="flex justify-between py-2 tabular-nums">
              <span className="text-muted">{t("From {day}", { day: formatShopDay(at) })}</span>{" "}
              {formatRupees(price)}
            </li>
          ))}
        </ul>
      </details>
    </section>
  )
}

/** The share of the width that is left to today's price, however new that is. */
const TODAY = 4

/** A line of steps, for two prices or more. */
export function PriceChart({ points, now }: { points: PricePoint[]; now: number }): ReactNode {
  const prices = points.map(({ price }) => price)
  const times = points.map(({ at }) => Date.parse(at))
  const [low, high] = [Math.min(...prices), Math.max(...prices)]
  // A phone's own clock may be far out.
  const end = Math.max(now, ...times)
  const start = Math.max(Math.min(...times), Math.max(...times) - CHART_DAYS * DAY_MS)
  const x = (time: number): number => (Math.max(time - start, 0) / (end - start)) * (100 - TODAY)
  const y = (price: number): number => 8 + ((high - price) / (high - low)) * 84
  const steps = points.map(({ at, price }, place) =>
    place === 0 ? `M0 ${y(price)}` : `H${x(Date.parse(at))}V${y(price)}`,
  )
  const line = `${steps.join("")}H100`
  const since = formatShopDay(new Date(start).toISOString())

  return (
    <div
      role="img"
      aria-label={t("Since {since} the price has been between {low} and {high}.", {
        since,
        low: formatRupees(low),
        high: formatRupees(high),
      })}
      dir="ltr"
      className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-1 text-xs text-muted tabular-nums"
    >
      <div className="flex flex-col justify-between text-end">
        <span>{formatRupees(high)}</span>
        <span>{formatRupees(low)}</span>
      </div>
      <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="h-24 w-full">
        <path d={`${line}V100H0Z`} className="fill-accent-soft" />
        <path
          d={line}
          vectorEffect="non-scaling-stroke"
          strokeLinejoin="round"
          className="fill-none stroke-accent stroke-2"
        />
      </svg>
      <div className="col-start-2 flex justify-between">
        <span>{since}</span>
        <span>{t("Today")}</span>
      </div>
    </div>
  )
}
