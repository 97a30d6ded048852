import { formatRupees } from "#contract/money"
import { LOWEST_DAYS, type PriceHistory } from "#contract/price-history"
import { useQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { formatShopDay } from "~/features/orders/shop-time"
import { browserApi } from "~/lib/api"
import { Tags } from "~/ui/tags"
import { PriceChart } from "./price-chart"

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
    queryFn: () => browserApi<{ history: PriceHistory }>(`/store/price-history/${variantId}`),
  })
  const { points = [], lowest_in_30_days } = data?.history ?? {}
  if (points.length < 2 || points[points.length - 1]?.price !== today) return null

  return (
    <section aria-label="Price history" className="grid grid-cols-1 gap-3">
      <div className="flex items-center justify-between gap-3">
        <Heading className="font-semibold">Price history</Heading>
        {lowest_in_30_days && (
          <Tags tags={[{ tone: "success", text: `Lowest in ${LOWEST_DAYS} days` }]} />
        )}
      </div>
      <PriceChart points={points} now={dataUpdatedAt} />
      <details className="-mt-2 text-sm">
        <summary className="cursor-pointer py-3 font-medium text-accent">Every change</summary>
        <ul className="divide-y divide-line">
          {[...points].reverse().map(({ at, price }) => (
            <li key={at} className="flex justify-between py-2 tabular-nums">
              <span className="text-muted">{`From ${formatShopDay(at)}`}</span>{" "}
              {formatRupees(price)}
            </li>
          ))}
        </ul>
      </details>
    </section>
  )
}
