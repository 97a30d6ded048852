import { useQuery, useQueryClient } from "@tanstack/react-query"
import { useEffect } from "react"
import { whenIdle } from "~/lib/when-idle"
import { accountQuery } from "./account-query"
import { storedAccountId } from "./browser-owner"

/** Asks the server who is signed in, and again whenever another tab has heard otherwise. */
export function useSessionSync(): void {
  const client = useQueryClient()
  const account = useQuery({ ...accountQuery, enabled: false }).data

  // A session may have begun where no page of ours saw it: at Google, or in the dashboard.
  useEffect(() => whenIdle(() => void client.prefetchQuery(accountQuery)), [client])

  useEffect(() => {
    if (account === undefined) return
    return storedAccountId.subscribe(() => {
      const known = client.getQueryData(accountQuery.queryKey)?.id ?? null
      if (storedAccountId.get() !== known) void client.resetQueries(accountQuery)
    })
  }, [account, client])
}
