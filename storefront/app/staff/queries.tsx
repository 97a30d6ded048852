import {
  useQuery,
  type QueryClient,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query"
import { useEffect, useRef, type ReactNode } from "react"
import type { AssistantRules } from "#contract/assistants"
import type { ShopSettings } from "#contract/shop"
import { useAccount } from "~/entities/session/account"
import { useSessionApi } from "~/entities/session/api"
import type { Api } from "~/lib/api"
import { distrustCachedPages } from "~/lib/use-loaded-query"
import { LoadingRows, RetryNotice } from "~/ui/loading"

type StaffQuery<Data> = Omit<UseQueryOptions<Data>, "queryFn"> & {
  read: (api: Api) => Promise<Data>
}

/** Reads afresh whenever it comes on show, since colleagues work on the same shop. */
export function useStaffQuery<Data>({ read, ...options }: StaffQuery<Data>): UseQueryResult<Data> {
  const api = useSessionApi()
  return useQuery({ queryFn: () => read(api), staleTime: 0, retry: false, ...options })
}

const SHOWN_TO_SHOPPERS = [
  "catalog",
  "product",
  "shop",
  "slides",
  "suggestions",
  "highlights",
  "price-history",
]

/** Makes a save show at once, where a cached page would take a moment to follow. */
export function refreshShop(client: QueryClient): Promise<void> {
  distrustCachedPages()
  void client.invalidateQueries({ queryKey: [ALERTS_KEY] })
  return client.invalidateQueries({
    predicate: ({ queryKey }) => SHOWN_TO_SHOPPERS.includes(String(queryKey[0])),
  })
}

export const ALERTS_KEY = "stock-alerts"

interface LoadStatusProps {
  /** As in `the team`. */
  of: string
  query: Pick<UseQueryResult, "data" | "isError"> & { refetch: () => unknown }
}

/** Stands in for what has not come, and above what could not be brought up to date. */
export function LoadStatus({ of, query: { data, isError, refetch } }: LoadStatusProps): ReactNode {
  if (isError) return <RetryNotice title={`Could not load ${of}`} onRetry={refetch} />
  return data === undefined && <LoadingRows label={`Loading ${of}...`} />
}

/** Whether the component is still there, for an answer that comes late. */
export function useIsOpen(): () => boolean {
  const isOpen = useRef(false)
  useEffect(() => {
    isOpen.current = true
    return () => void (isOpen.current = false)
  }, [])
  return () => isOpen.current
}

export const SETTINGS_KEY = ["settings"]

export function useSettings(): UseQueryResult<{ shop: ShopSettings }> {
  return useStaffQuery({ queryKey: SETTINGS_KEY, read: (api) => api("GET /admin/shop") })
}

/** What the signed-in person may do. The server refuses the rest. */
export function useOwnRules(): AssistantRules {
  const isOwner = useAccount().account?.role === "owner"
  const rules = useSettings().data?.shop.assistants
  return isOwner || !rules ? { max_discount: null, refunds: true, exports: true } : rules
}
