import { useQuery, useQueryClient } from "@tanstack/react-query"
import { useEffect } from "react"
import { whenIdle } from "~/lib/when-idle"
import { accountQuery } from "./account-query"
import { storedAccountId } from "./stored-account-id"

/** Keeps the server, this tab and the others agreed. `onLeft` runs when somebody's session is over. */
export function useSessionSync(onLeft: () => void): void {
  const client = useQueryClient()
  const account = useQuery({ ...accountQuery, enabled: false }).data

  // A session may have begun where no page of ours saw it: at Google, or in the dashboard.
  useEffect(() => whenIdle(() => void client.prefetchQuery(accountQuery)), [client])

  useEffect(() => {
    if (account === undefined) return
    const id = account?.id ?? null
    const lastId = storedAccountId.get()
    if (lastId !== null && lastId !== id) onLeft()
    storedAccountId.set(id)
    return storedAccountId.subscribe(() => {
      if (storedAccountId.get() !== id) void client.resetQueries(accountQuery)
    })
  }, [account, client, onLeft])
}
