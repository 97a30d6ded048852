import { queryOptions, useQuery, useQueryClient, type QueryClient } from "@tanstack/react-query"
import { createContext, use, useEffect } from "react"
import { GOOGLE_PARAMETER, type Account } from "#contract/account"
import { retryingApi } from "~/lib/api"
import { useStoredValue } from "~/lib/stored-value"
import { whenIdle } from "~/lib/use-lazy-module"

import { storedAccountId } from "./browser-owner"

/** `null` is the server's word that nobody is signed in. A failed call changes nothing. */
export const accountQuery = queryOptions({
  queryKey: ["account"],
  queryFn: async () => (await retryingApi("GET /store/account")).account,
  retry: false,
})

export function setAccount(client: QueryClient, account: Account | null): void {
  // An answer that is still on its way tells of the time before.
  void client.cancelQueries(accountQuery, { revert: false })
  client.setQueryData(accountQuery.queryKey, account)
}

/** Signing in at Google leaves no mark in this browser until the server is asked. */
const backFromGoogle =
  !import.meta.env.SSR && new URLSearchParams(location.search).has(GOOGLE_PARAMETER)

interface KnownAccount {
  /** `null` for a visitor, and `undefined` while that isn't known. */
  account: Account | null | undefined
  /** Whether it is worth waiting for: it isn't known, and asking has not failed. */
  awaited: boolean
}

/** Takes a browser in which nobody signed in for a visitor's, without waiting for the server. */
export function useAccount(): KnownAccount {
  const lastId = useStoredValue(storedAccountId)
  const expected = Boolean(lastId) || backFromGoogle
  const { data, errorUpdateCount } = useQuery({ ...accountQuery, enabled: expected })
  const account = data === undefined && lastId === null && !expected ? null : data
  return { account, awaited: account === undefined && errorUpdateCount === 0 }
}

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

export interface LoginStep {
  name: "login" | "signup" | "code" | "forgot" | "confirm"
  email?: string
}

export type OpenLogin = (step: LoginStep) => void

export const OpenLoginContext = createContext<OpenLogin>(() => undefined)

export function useOpenLogin(): OpenLogin {
  return use(OpenLoginContext)
}
