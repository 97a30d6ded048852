// All that a browser keeps belongs to one person, its owner, and goes when that person does.
import {
  removeStoredExcept,
  restoreStored,
  storedValue,
  type StoredValue,
} from "~/lib/stored-value"

const ACCOUNT_KEY = "gadgethub.account"
export const OWNER_KEY = "gadgethub.owner"
export const LANGUAGE_KEY = "gadgethub.language"
const HIDDEN_KEY = "gadgethub.set-aside"

/** The only keys that pass from one person to the next. */
const SHARED = ["gadgethub.cart", "gadgethub.code", LANGUAGE_KEY, ACCOUNT_KEY, OWNER_KEY]

/** The only cookie that scripts can read. It holds the key of an order. */
export const PRESS_COOKIE = "gadgethub-press"

export const DRAFT_KEYS = "gadgethub.draft."

/** An open staff form stays on screen when a session ends, and no guest can open one. */
const NEVER_HIDDEN = [...SHARED, HIDDEN_KEY, DRAFT_KEYS]

export interface Owner {
  /** `null` for a guest. An account stays the owner when its session ends by itself. */
  account: string | null
  /** Counts each signing in and out. */
  generation: number
  /** The generation at which this person became the owner. */
  since: number
}

/**
 * Who was last known to be signed in. It grants nothing: scripts can't see the session's cookie,
 * so this tells a page what to draw until the server answers, and tells other tabs of a change.
 */
export const storedAccountId: StoredValue<string | null> = storedValue<string | null>({
  key: ACCOUNT_KEY,
  empty: null,
  encode: (id) => id,
  decode: (stored) => (typeof stored === "string" ? stored : null),
})

export const storedOwner: StoredValue<Owner> = storedValue<Owner>({
  key: OWNER_KEY,
  empty: { account: null, generation: 0, since: 0 },
  encode: (owner) => owner,
  decode(stored) {
    const { account, generation, since } = stored as Record<string, unknown>
    return {
      account: typeof account === "string" ? account : null,
      generation: Number(generation) || 0,
      since: Number(since) || 0,
    }
  },
})

/** What the owner had stored when their session ended, out of a guest's sight. */
const hiddenFromGuests = storedValue<Record<string, string>>({
  key: HIDDEN_KEY,
  empty: {},
  encode: (texts) => texts,
  decode: (stored) => ({ ...(stored as object) }),
})

/** The account that owns what is stored. Version 0.1.0 noted only who was signed in. */
export function ownerAccount(): string | null {
  return storedAccountId.get() ?? storedOwner.get().account
}

/** Follows the server's word on who is signed in. `null` is a session that ended by itself. */
export function noteSession(accountId: string | null): void {
  if (accountId === storedAccountId.get()) return
  const account = ownerAccount()
  const owner = storedOwner.get()

  if (accountId === null) {
    hiddenFromGuests.set({ ...hiddenFromGuests.get(), ...removeStoredExcept(NEVER_HIDDEN) })
    storedOwner.set({ ...owner, account })
  } else if (accountId === account) {
    // What a guest stored meanwhile gives way to what the owner had.
    removeStoredExcept(NEVER_HIDDEN)
    restoreStored(hiddenFromGuests.get())
    hiddenFromGuests.set({})
    storedOwner.set({ ...owner, generation: owner.generation + 1 })
  } else {
    return changeOwner(accountId)
  }
  storedAccountId.set(accountId)
}

/** Leaves the next person only the cart. `null` is for signing out, and for a deleted account. */
export function changeOwner(account: string | null): void {
  const generation = storedOwner.get().generation + 1
  removeStoredExcept(SHARED)
  document.cookie = `${PRESS_COOKIE}=; Path=/; Max-Age=0`
  storedAccountId.set(account)
  storedOwner.set({ account, generation, since: generation })
}
