import { keepPreviousData, type QueryKey, type UseQueryResult } from "@tanstack/react-query"
import { ClipboardList } from "lucide-react"
import type { ReactNode } from "react"
import type { DeskOrder, DeskPage, DeskQuery, DeskSummary } from "#contract/desk"
import type { CourierHolding } from "#contract/shipping"
import type { Api } from "~/lib/api"
import { DESK_PATH } from "~/staff/addresses"
import { useStaffQuery } from "~/staff/queries"
import { CountLink } from "~/ui/count-link"
import type { Tab } from "./desk-view"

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

export function useDeskOrders(
  query: DeskQuery,
  placeholderData?: typeof keepPreviousData,
): UseQueryResult<DeskPage> {
  return useStaffQuery<DeskPage>({
    ...LIVE,
    placeholderData,
    queryKey: [DESK_KEY, "list", query],
    read: (api) => readOrders(api, query),
  })
}

export function readOrders(api: Api, query: DeskQuery): Promise<DeskPage> {
  const { number, ...rest } = query
  if (number?.length === 0) return Promise.resolve({ orders: [], count: 0 })
  return api("GET /admin/chat-orders", {
    query: { ...rest, ...(number && { number: number.join() }) },
  })
}

export function useCouriers(): UseQueryResult<{ couriers: CourierHolding[] }> {
  return useStaffQuery({
    queryKey: [DESK_KEY, "couriers"],
    read: (api) => api("GET /admin/couriers"),
    refetchInterval: 60_000,
  })
}

export function useTabCounts(): Record<Tab, number> | undefined {
  const summary = useDeskSummary()
  const couriers = useCouriers().data?.couriers ?? []
  const parcels = (name: "untracked" | "overdue" | "returning"): number =>
    couriers.reduce((sum, each) => sum + each[name], 0)
  return (
    summary && {
      ...summary.counts,
      unpaid: summary.unpaid.count,
      to_refund: summary.to_refund,
      on_plan: summary.on_plan,
      missed: summary.missed,
      untracked: parcels("untracked"),
      overdue: parcels("overdue"),
      returning: parcels("returning"),
      all: Object.values(summary.counts).reduce((sum, count) => sum + count, 0),
    }
  )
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

/** `true` until it is known not to, so that a shop at work sees nothing move. */
export function useHasOrders(): boolean {
  const counts = useDeskSummary()?.counts
  return !counts || Object.values(counts).some((count) => count > 0)
}
