import type { EmptySearch, StockAlertPage } from "#contract/demand"
import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query"
import type { UseMutationResult, UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"

export const DEMAND_PATH = "/staff/demand"

/** Each is its list's key, and its address under `/admin`. */
export const ALERTS_KEY = "stock-alerts"
export const SEARCHES_KEY = "empty-searches"

export function useStockAlerts(limit: number, offset = 0): UseQueryResult<StockAlertPage> {
  const api = useSessionApi()
  return useQuery({
    queryKey: [ALERTS_KEY, limit, offset],
    queryFn: () => api<StockAlertPage>(`/admin/${ALERTS_KEY}`, { query: { limit, offset } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: 60_000,
    retry: false,
  })
}

export function useEmptySearches(): UseQueryResult<{ searches: EmptySearch[] }> {
  const api = useSessionApi()
  return useQuery({
    queryKey: [SEARCHES_KEY],
    queryFn: () => api<{ searches: EmptySearch[] }>(`/admin/${SEARCHES_KEY}`),
    staleTime: 0,
  })
}

export function useRemoval(list: string, id: string): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api) => api(`/admin/${list}/${id}`, { method: "DELETE" }),
    failure: "Could not remove it",
    onSuccess: () => client.invalidateQueries({ queryKey: [list] }),
  })
}
