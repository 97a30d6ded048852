import { useMemo, useSyncExternalStore } from "react"

const VERSION = 1

export interface TabDraft<Values> {
  values: Values
  touched: boolean
  change: (change: Partial<Values>) => void
  discard: () => void
}

// A form may be closed and opened again before its answer comes, so no form holds its own copy.
const listeners = new Set<() => void>()

/** What storage wouldn't take, being blocked or full. It lasts while any form is open. */
const unstored = new Map<string, string | null>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => {
    listeners.delete(listener)
    if (listeners.size === 0) unstored.clear()
  }
}

/**
 * What is typed into a form, laid over `fresh`, which may follow the order. The tab keeps it through
 * a closed sheet and a reload: a phone reloads a page that was left for the chat app.
 */
export function useTabDraft<Values extends object>(name: string, fresh: Values): TabDraft<Values> {
  const item = `gadgethub.desk.${VERSION}.${name}`
  const kept = useSyncExternalStore(subscribe, () => read(item))
  const typed = useMemo(() => typedIn(kept), [kept])
  return {
    values: { ...fresh, ...typed },
    touched: typed !== undefined,
    change: (change) =>
      write(item, JSON.stringify({ typed: { ...typedIn(read(item)), ...change } })),
    discard: () => write(item, null),
  }
}

function typedIn(kept: string | null): object | undefined {
  try {
    return (JSON.parse(kept ?? "{}") as { typed?: object }).typed
  } catch {
    return undefined
  }
}

function read(item: string): string | null {
  try {
    return unstored.has(item) ? (unstored.get(item) ?? null) : sessionStorage.getItem(item)
  } catch {
    return null
  }
}

function write(item: string, kept: string | null): void {
  try {
    if (kept) sessionStorage.setItem(item, kept)
    else sessionStorage.removeItem(item)
    unstored.delete(item)
  } catch {
    unstored.set(item, kept)
  }
  for (const listener of listeners) listener()
}
