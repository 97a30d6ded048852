import type { DeskOrder, DeskPage, DeskQuery, DeskSummary } from "#contract/desk"
import type { QueryKey, UseQueryResult } from "@tanstack/react-query"
import { useStaffQuery } from "../use-staff-query"
import { DESK_API, orderApi } from "./addresses"

export const DESK_KEY = "desk"

/** React Query polls only while the tab is visible, and asks at once when it is again. */
const LIVE = { refetchInterval: 10_000 }

export function orderKey(id: string): QueryKey {
  return [DESK_KEY, "order", id]
}

export function useDeskSummary(): DeskSummary | undefined {
  const read = { ...LIVE, queryKey: [DESK_KEY, "summary"], path: `${DESK_API}/summary` }
  return useStaffQuery<{ summary: DeskSummary }>(read).data?.summary
}

export function useDeskOrders(query: DeskQuery): UseQueryResult<DeskPage> {
  return useStaffQuery({ ...LIVE, queryKey: [DESK_KEY, "list", query], path: DESK_API, query })
}

export function useDeskOrder(id: string): UseQueryResult<{ order: DeskOrder }> {
  return useStaffQuery({ ...LIVE, queryKey: orderKey(id), path: orderApi(id) })
}
