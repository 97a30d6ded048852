import { useSyncExternalStore } from "react"
import { useHydrated } from "./browser"

export interface StoredFormat<Value> {
  key: string
  /** What stands in for a value that is missing or can't be read. */
  empty: Value
  /** May throw: anything at all can be in storage. */
  decode: (stored: unknown) => Value
  /** `undefined` removes it. */
  encode: (value: Value) => unknown
  /** Keeps it in session storage, where no other tab sees it. */
  perTab?: boolean
}

export interface StoredValue<Value> {
  get: () => Value
  set: (value: Value) => void
  subscribe: (onChange: () => void) => () => void
}

/** By key, how to make a loaded value drop what it holds in memory and read the storage again. */
const rereaders = new Map<string, () => void>()

/**
 * A value in local storage that tabs share. Where storage is refused, it lasts as long as the page.
 * It belongs to one person and goes when they do, unless `browser-owner.ts` lists its key.
 */
export function storedValue<Value>(format: StoredFormat<Value>): StoredValue<Value> {
  const listeners = new Set<() => void>()
  let lastRead: string | null = null
  let value = format.empty

  // Reading through every time keeps a tab that slept, and missed events, from undoing another's work.
  function get(): Value {
    const text = read(format)
    if (text !== lastRead) {
      lastRead = text
      value = parse(format, text)
    }
    return value
  }

  function set(next: Value): void {
    write(format, JSON.stringify(format.encode(next)))
    lastRead = read(format)
    value = next
    for (const listener of listeners) listener()
  }

  function subscribe(onChange: () => void): () => void {
    // A page that Back restores heard nothing while it was away.
    const events = ["storage", "pageshow"]
    listeners.add(onChange)
    for (const event of events) window.addEventListener(event, onChange)
    return () => {
      listeners.delete(onChange)
      for (const event of events) window.removeEventListener(event, onChange)
    }
  }

  rereaders.set(format.key, () => {
    lastRead = null
    value = format.empty
    for (const listener of listeners) listener()
  })
  return { get, set, subscribe }
}

/** Removes all else, whoever stored it, and returns its texts. `a.` keeps every key that starts so. */
export function removeStoredExcept(kept: string[]): Record<string, string> {
  const removed: Record<string, string> = {}
  for (const key of new Set([...storedKeys(), ...rereaders.keys()])) {
    if (kept.some((each) => (each.endsWith(".") ? key.startsWith(each) : key === each))) continue
    const text = read({ key })
    if (text !== null) {
      removed[key] = text
      localStorage.removeItem(key)
    }
    rereaders.get(key)?.()
  }
  return removed
}

/** Puts back what `removeStoredExcept` returned. */
export function restoreStored(texts: Record<string, string>): void {
  for (const [key, text] of Object.entries(texts)) {
    write({ key }, text)
    rereaders.get(key)?.()
  }
}

/** `undefined` on the server and during hydration, since every visitor gets the same page. */
export function useStoredValue<Value>(stored: StoredValue<Value>): Value | undefined {
  const value = useSyncExternalStore(stored.subscribe, stored.get, () => undefined)
  return useHydrated() ? value : undefined
}

function parse<Value>(format: StoredFormat<Value>, text: string | null): Value {
  try {
    return text ? format.decode(JSON.parse(text)) : format.empty
  } catch {
    return format.empty
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
  } catch {
    return []
  }
}

type Slot = Pick<StoredFormat<unknown>, "key" | "perTab">

function read({ key, perTab }: Slot): string | null {
  try {
    return (perTab ? sessionStorage : localStorage).getItem(key)
  } catch {
    return null
  }
}

function write({ key, perTab }: Slot, text: string | undefined): void {
  try {
    const storage = perTab ? sessionStorage : localStorage
    if (text === undefined) storage.removeItem(key)
    else storage.setItem(key, text)
  } catch {
    // Blocked or full: the value in memory serves this page.
  }
}
