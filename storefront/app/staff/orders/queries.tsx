import type { QueryKey, UseQueryResult } from "@tanstack/react-query"
import { ClipboardList } from "lucide-react"
import type { ReactNode } from "react"
import type { DeskOrder, DeskPage, DeskQuery, DeskSummary } from "#contract/desk"
import { DESK_PATH } from "~/staff/addresses"
import { useStaffQuery } from "~/staff/queries"
import { CountLink } from "~/ui/count-link"

export const DESK_KEY = "desk"

/** React Query polls only while the tab is visible, and asks at once when it is again. */
const LIVE = { refetchInterval: 10_000 }

export function orderKey(id: string): QueryKey {
  return [DESK_KEY, "order", id]
}

export function useDeskSummary(): DeskSummary | undefined {
  return useStaffQuery({
    ...LIVE,
    queryKey: [DESK_KEY, "summary"],
    read: (api) => api("GET /admin/chat-orders/summary"),
  }).data?.summary
}

export function useDeskOrders(query: DeskQuery): UseQueryResult<DeskPage> {
  return useStaffQuery({
    ...LIVE,
    queryKey: [DESK_KEY, "list", query],
    read: (api) => api("GET /admin/chat-orders", { query }),
  })
}

export function useDeskOrder(id: string): UseQueryResult<{ order: DeskOrder }> {
  return useStaffQuery({
    ...LIVE,
    queryKey: orderKey(id),
    read: (api) => api("GET /admin/chat-orders/{id}", { params: { id } }),
  })
}

export function OrdersLink(): ReactNode {
  const count = useDeskSummary()?.counts.new ?? 0
  return (
    <CountLink
      to={DESK_PATH}
      prefetch="intent"
      aria-label={count > 0 ? `Orders, ${count} new` : "Orders"}
      icon={ClipboardList}
      count={count}
    />
  )
}
