import type { StockAlert } from "#contract/demand"
import { MAX_PAGE_SIZE } from "#contract/limits"
import type { ReactNode } from "react"
import { Navigate, useSearchParams } from "react-router"
import { PageLinks } from "~/features/catalog/pagination"
import { Panel } from "~/ui/panel"
import { Tags } from "~/ui/tags"
import { pageIn } from "../list-address"
import { LoadStatus } from "../load-status"
import { useStockAlerts } from "./use-demand"
import { WaitingRow } from "./waiting-row"

const addressOf = (page: number): string => `?page=${page}`

export function WaitingList(): ReactNode {
  const page = pageIn(useSearchParams()[0])
  const query = useStockAlerts(MAX_PAGE_SIZE, (page - 1) * MAX_PAGE_SIZE)
  const { data } = query
  const alerts = data?.alerts ?? []
  const firsts = alerts.filter(({ variant_id }, at) => variant_id !== alerts[at - 1]?.variant_id)
  const last = Math.max(1, Math.ceil((data?.count ?? 0) / MAX_PAGE_SIZE))
  if (data && page > last) return <Navigate replace to={addressOf(last)} />

  return (
    <Panel title="Waiting for stock">
      <LoadStatus of="the waiting list" query={query} />
      {data?.count === 0 && (
        <p className="text-sm text-muted">
          Nobody is waiting. Shoppers can leave their number on anything that is sold out.
        </p>
      )}
      <div className="space-y-5">
        {firsts.map((first) => (
          <Awaited
            key={first.variant_id}
            {...first}
            alerts={alerts.filter(({ variant_id }) => variant_id === first.variant_id)}
          />
        ))}
      </div>
      <PageLinks current={page} last={last} addressOf={addressOf} />
    </Panel>
  )
}

function Awaited({ name, back, alerts }: StockAlert & { alerts: StockAlert[] }): ReactNode {
  return (
    <section aria-label={name}>
      <h3 dir="auto" className="mb-1.5 font-semibold">
        {name}
      </h3>
      <Tags
        tags={[
          back ? { tone: "success", text: "Back in stock" } : { tone: "warning", text: "Sold out" },
          { tone: "neutral", text: `${alerts.length} waiting` },
        ]}
      />
      <ul className="mt-1 divide-y divide-line">
        {alerts.map((alert) => (
          <WaitingRow key={alert.id} alert={alert} />
        ))}
      </ul>
    </section>
  )
}
