import { formatRupees } from "#contract/money"
import { CHART_DAYS, DAY_MS, type PricePoint } from "#contract/price-history"
import type { ReactNode } from "react"
import { formatShopDay } from "~/features/orders/shop-time"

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
      aria-label={`Since ${since} the price has been between ${formatRupees(low)} and ${formatRupees(high)}.`}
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
        <span>Today</span>
      </div>
    </div>
  )
}
