import { useSyncExternalStore } from "react"
import { useHydrated } from "./use-hydrated"

export interface StoredFormat<Value> {
  key: string
  /** What stands in for a value that is missing or can't be read. */
  empty: Value
  /** May throw: anything at all can be in storage. */
  decode: (stored: unknown) => Value
  encode: (value: Value) => unknown
}

export interface StoredValue<Value> {
  get: () => Value
  set: (value: Value) => void
  subscribe: (onChange: () => void) => () => void
}

const emptiers = new Map<string, () => void>()

/** A value in local storage that tabs share. Where storage is refused, it lasts as long as the page. */
export function storedValue<Value>(format: StoredFormat<Value>): StoredValue<Value> {
  const listeners = new Set<() => void>()
  let lastRead: string | null = null
  let value = format.empty

  // Reading through every time keeps a tab that slept, and missed events, from undoing another's work.
  function get(): Value {
    const text = read(format.key)
    if (text !== lastRead) {
      lastRead = text
      value = parse(format, text)
    }
    return value
  }

  function set(next: Value): void {
    write(format.key, JSON.stringify(format.encode(next)))
    lastRead = read(format.key)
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

  emptiers.set(format.key, () => set(format.empty))
  return { get, set, subscribe }
}

/** Empties a value, whether or not this page has loaded its format. */
export function clearStored(key: string): void {
  write(key, "")
  emptiers.get(key)?.()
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

function read(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text)
  } catch {
    // Blocked or full: the value in memory serves this page.
  }
}
