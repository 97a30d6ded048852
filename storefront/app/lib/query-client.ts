import { QueryClient } from "@tanstack/react-query"
import { statusOf } from "./api"

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 30_000,
        // Offline, a query fails and the page says so, rather than waiting without a word.
        networkMode: "always",
        refetchOnReconnect: true,
        retry: (failures, error): boolean => failures < 1 && (statusOf(error) ?? 500) >= 500,
      },
      mutations: { networkMode: "always" },
    },
  })
}
