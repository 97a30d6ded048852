import type { DemoSurvey } from "#contract/demo"
import { useQuery, type UseQueryResult } from "@tanstack/react-query"
import { useSessionApi } from "~/features/account/session/use-session-api"

export const DEMO_PATH = "/admin/demo"

export function useDemo(): UseQueryResult<DemoSurvey> {
  const api = useSessionApi()
  return useQuery({
    // Under the shop's key, it is read again after each of the staff's saves.
    queryKey: ["shop", "demo"],
    queryFn: async () => (await api<{ demo: DemoSurvey }>(DEMO_PATH)).demo,
    staleTime: 0,
    retry: false,
  })
}
