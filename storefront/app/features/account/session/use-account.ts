import { GOOGLE_PARAMETER, type Account } from "#contract/account"
import { useQuery } from "@tanstack/react-query"
import { useStoredValue } from "~/lib/stored-value"
import { accountQuery } from "./account-query"
import { storedAccountId } from "./browser-owner"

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
