import type { DeskOrder, DeskPage, DeskQuery, DeskSummary } from "#contract/desk"
import { useQuery, type QueryKey, type UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { DESK_API, orderApi } from "./addresses"

export const DESK_KEY = "desk"

/** React Query polls only while the tab is visible, and asks at once when it is again. */
const LIVE = { staleTime: 0, refetchInterval: 10_000, retry: false }

export function orderKey(id: string): QueryKey {
  return [DESK_KEY, "order", id]
}

export function useDeskSummary(): UseQueryResult<DeskSummary> {
  const api = useSessionApi()
  return useQuery({
    ...LIVE,
    queryKey: [DESK_KEY, "summary"],
    queryFn: async () => (await api<{ summary: DeskSummary }>(`${DESK_API}/summary`)).summary,
  })
}

export function useDeskOrders(query: DeskQuery): UseQueryResult<DeskPage> {
  const api = useSessionApi()
  return useQuery({
    ...LIVE,
    queryKey: [DESK_KEY, "list", query],
    queryFn: () => api<DeskPage>(DESK_API, { query }),
  })
}

export function useDeskOrder(id: string): UseQueryResult<DeskOrder> {
  const api = useSessionApi()
  return useQuery({
    ...LIVE,
    queryKey: orderKey(id),
    queryFn: async () => (await api<{ order: DeskOrder }>(orderApi(id))).order,
  })
}
