import { useQuery, useQueryClient, type QueryKey } from "@tanstack/react-query"
import { useEffect, useEffectEvent } from "react"

export interface Query<Data> {
  queryKey: QueryKey
  queryFn: (context: { signal: AbortSignal }) => Promise<Data>
  staleTime?: number
  refetchInterval?: number
}

/** How long a cached page may lag behind a change. */
const PAGE_LAG_MS = 2000

let distrustedUntil = 0

/** After a save, so that the next page can't bring back from the cache what was there before. */
export function distrustCachedPages(): void {
  distrustedUntil = Date.now() + PAGE_LAG_MS
}

/** Hands a loader's data to React Query, which refreshes it when the tab is looked at again. */
export function useLoadedQuery<Data extends object>(query: Query<Data>, loaded: Data): Data {
  const client = useQueryClient()
  const store = useEffectEvent((data: Data) => {
    // Storing what is already there would render the whole page again right after hydration.
    if (client.getQueryData(query.queryKey) !== data) client.setQueryData(query.queryKey, data)
    if (Date.now() < distrustedUntil) void client.prefetchQuery({ ...query, staleTime: 0 })
  })
  useEffect(() => {
    store(loaded)
  }, [loaded])
  return useQuery({ ...query, initialData: loaded, refetchOnMount: false }).data ?? loaded
}
