import { keepPreviousData, type UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import type { StockAlertPage } from "#contract/demand"
import type { Paging } from "#contract/limits"
import { pagingOf } from "~/lib/paging"
import { ALERTS_KEY, useStaffQuery } from "~/staff/queries"

export function useStockAlerts(query: Paging): UseQueryResult<StockAlertPage> {
  return useStaffQuery<StockAlertPage>({
    queryKey: [ALERTS_KEY, query],
    read: (api) => api("GET /admin/stock-alerts", { query }),
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  })
}

function useCountToTell(): number {
  return useStockAlerts(pagingOf(1, 1)).data?.back_count ?? 0
}

/** On the avatar while somebody waits for what is back in stock. A phone's bar has no room for more. */
export function WaitingDot(): ReactNode {
  if (useCountToTell() === 0) return null
  return <span className="absolute end-1 top-1 size-3 rounded-full bg-accent ring-2 ring-white" />
}

export function WaitingTag(): ReactNode {
  const count = useCountToTell()
  return count > 0 && <span className="ms-auto font-semibold text-accent"> {count} to tell</span>
}
