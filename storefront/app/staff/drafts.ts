// What staff have typed and not yet saved. A cheap phone ends the tab to open its camera or a chat.
import { useMemo, useSyncExternalStore } from "react"
import { get, set } from "react-hook-form"
import { DRAFT_KEYS } from "~/entities/session/browser-owner"
import { storedValue, type StoredValue } from "~/lib/stored-value"

/** To be raised when any form's values change their shape. Older drafts are then passed over. */
const VERSION = 1

/** By a field's path, as in `customer.phone`. */
export type Typed = Record<string, unknown>

/** A tab's draft goes with the tab. A browser's is found by a new tab too, and the next day. */
type DraftScope = "tab" | "browser"

export interface Draft<Values> {
  /** What was typed, laid over the form's fresh values. */
  values: Values
  typed: Typed
  touched: boolean
  change: (change: Partial<Values> | Typed) => void
  discard: () => void
}

type DraftStore = StoredValue<Typed | undefined>

// A form may be closed and opened again before its answer comes, so no form holds its own copy.
const stores = new Map<string, DraftStore>()

export function draftStore(name: string, scope: DraftScope): DraftStore {
  const key = `${DRAFT_KEYS}${VERSION}.${name}`
  const store = stores.get(key) ?? (scope === "tab" ? storedAt(key, true) : outlastingTab(key))
  stores.set(key, store)
  return store
}

function storedAt(key: string, perTab: boolean): DraftStore {
  return storedValue<Typed | undefined>({
    key,
    perTab,
    empty: undefined,
    encode: (typed) => typed,
    decode: (stored) => ({ ...(stored as object) }),
  })
}

/** A form opens with what any tab typed last. From then on, no other tab's typing reaches it. */
function outlastingTab(key: string): DraftStore {
  const [own, latest] = [storedAt(`${key}.tab`, true), storedAt(key, false)]
  let openForms = 0
  let openedWith: Typed | undefined

  function current(): Typed | undefined {
    // It was saved or discarded, or its person has left.
    if (!latest.get()) openedWith = undefined
    return own.get() ?? (openForms > 0 ? openedWith : latest.get())
  }

  return {
    get: current,
    set(typed) {
      const isLatest = JSON.stringify(current()) === JSON.stringify(latest.get())
      openedWith = undefined
      if (typed || isLatest) latest.set(typed)
      own.set(typed)
    },
    subscribe(onChange) {
      if (openForms++ === 0) openedWith = latest.get()
      const stop = own.subscribe(onChange)
      return () => {
        openForms--
        stop()
      }
    },
  }
}

/** A field that nobody has typed in follows `fresh`, and so shows what a colleague has changed. */
export function useDraft<Values extends object>(
  name: string,
  fresh: Values,
  scope: DraftScope = "tab",
): Draft<Values> {
  const store = useMemo(() => draftStore(name, scope), [name, scope])
  const typed = useSyncExternalStore(store.subscribe, store.get)
  return {
    values: withTyped(fresh, typed),
    typed: typed ?? {},
    touched: typed !== undefined,
    change: (change) => store.set(withChange(fresh, store.get(), change)),
    discard: () => store.set(undefined),
  }
}

export function withTyped<Values extends object>(fresh: Values, typed: Typed = {}): Values {
  const values = copyOf(fresh)
  for (const [path, value] of Object.entries(typed)) set(values, path, copyOf(value))
  return values
}

/** A list is kept whole: once a colleague has added a line, `items.0` may be another one. */
export function withChange(fresh: object, typed: Typed | undefined, change: Typed): Typed {
  const values = withTyped(withTyped(fresh, typed), change)
  const paths = Object.keys(change).map((path) => path.replace(/\.\d+(\..*)?$/, ""))
  return { ...typed, ...Object.fromEntries(paths.map((path) => [path, get(values, path)])) }
}

/** `structuredClone` needs Chrome 98. */
function copyOf<Value>(value: Value): Value {
  return value && (JSON.parse(JSON.stringify(value)) as Value)
}
