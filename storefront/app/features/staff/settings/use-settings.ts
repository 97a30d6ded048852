import type { ShopSettings } from "#contract/shop"
import { useQuery, type UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"

export const SETTINGS_PATH = "/admin/shop"
export const SETTINGS_KEY = ["settings"]

export function useSettings(): UseQueryResult<ShopSettings> {
  const api = useSessionApi()
  return useQuery({
    queryKey: SETTINGS_KEY,
    queryFn: async () => (await api<{ shop: ShopSettings }>(SETTINGS_PATH)).shop,
    staleTime: 0,
    retry: false,
  })
}
