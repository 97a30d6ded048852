import type { Account } from "#contract/account"
import { useQuery } from "@tanstack/react-query"
import { useStoredValue } from "~/lib/stored-value"
import { accountQuery } from "./account-query"
import { storedAccountId } from "./stored-account-id"

interface KnownAccount {
  /** `null` for a visitor, and `undefined` while that isn't known. */
  account: Account | null | undefined
  /** Whether it is worth waiting for: it isn't known, and asking has not failed. */
  awaited: boolean
}

/** Takes a browser in which nobody signed in for a visitor's, without waiting for the server. */
export function useAccount(): KnownAccount {
  const lastId = useStoredValue(storedAccountId)
  const { data, errorUpdateCount } = useQuery({ ...accountQuery, enabled: Boolean(lastId) })
  const account = data === undefined && lastId === null ? null : data
  return { account, awaited: account === undefined && errorUpdateCount === 0 }
}
