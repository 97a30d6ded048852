import type { FetchArgs } from "@medusajs/js-sdk"
import { useQuery, type UseQueryOptions, type UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"

interface StaffQuery<Answer> extends Omit<UseQueryOptions<Answer>, "queryFn"> {
  path: string
  query?: FetchArgs["query"]
}

/** Reads an admin route afresh whenever it comes on show, since colleagues work on the same shop. */
export function useStaffQuery<Answer>(read: StaffQuery<Answer>): UseQueryResult<Answer> {
  const { path, query, ...options } = read
  const api = useSessionApi()
  const queryFn = (): Promise<Answer> => api<Answer>(path, { query })
  return useQuery({ queryFn, staleTime: 0, retry: false, ...options })
}
