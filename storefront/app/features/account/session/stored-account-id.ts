import { storedValue, type StoredValue } from "~/lib/stored-value"

/**
 * Who was last known to be signed in. It grants nothing: scripts can't see the session's cookie,
 * so this tells a page what to draw until the server answers, and tells other tabs of a change.
 */
export const storedAccountId: StoredValue<string | null> = storedValue<string | null>({
  key: "gadgethub.account",
  empty: null,
  encode: (id) => id,
  decode: (stored) => (typeof stored === "string" ? stored : null),
})
