import type { EmptySearch, StockAlertPage } from "#contract/demand"
import {
  keepPreviousData,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { useStaffQuery } from "../use-staff-query"

/** Each is its list's key, and its address under `/admin`. */
export const ALERTS_KEY = "stock-alerts"
export const SEARCHES_KEY = "empty-searches"

export function useStockAlerts(limit: number, offset = 0): UseQueryResult<StockAlertPage> {
  return useStaffQuery<StockAlertPage>({
    queryKey: [ALERTS_KEY, limit, offset],
    path: `/admin/${ALERTS_KEY}`,
    query: { limit, offset },
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  })
}

export function useEmptySearches(): UseQueryResult<{ searches: EmptySearch[] }> {
  return useStaffQuery({ queryKey: [SEARCHES_KEY], path: `/admin/${SEARCHES_KEY}` })
}

export function useRemoval(list: string, id: string): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api) => api(`/admin/${list}/${id}`, { method: "DELETE" }),
    failure: "Could not remove it",
    onSuccess: () => client.invalidateQueries({ queryKey: [list] }),
  })
}
