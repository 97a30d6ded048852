import { useAccount } from "~/features/account/session/use-account"
import { useStoredValue } from "~/lib/stored-value"
import { storedPreferences, type Preferences } from "./stored-preferences"

/**
 * What the shopper typed, laid over their profile, which is never stored. `undefined` while the
 * profile is awaited: an order must not be sent without it, nor change when it comes.
 */
export function usePreferences(): Preferences | undefined {
  const typed = useStoredValue(storedPreferences)
  const { account, awaited } = useAccount()
  if (!typed || awaited) return undefined
  if (account?.role !== "customer") return typed
  return { ...typed, details: { name: account.full_name, ...account.delivery, ...typed.details } }
}
