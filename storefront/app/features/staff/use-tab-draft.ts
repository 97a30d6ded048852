import { useRef, useState } from "react"
import { v4 as uuid } from "uuid"

const VERSION = 1

export interface TabDraft<Values> {
  values: Values
  /** Stays until the shop has answered it, so that sending again can't do the same twice. */
  key: string
  touched: boolean
  change: (change: Partial<Values>) => void
  renewKey: () => void
  discard: () => void
}

interface Kept<Values> {
  key: string
  typed?: Partial<Values>
}

/**
 * What is typed into a form, laid over `fresh`, which may follow the order. The tab keeps it through
 * a closed sheet and a reload: a phone reloads a page that was left for the chat app.
 */
export function useTabDraft<Values extends object>(name: string, fresh: Values): TabDraft<Values> {
  const item = `gadgethub.desk.${VERSION}.${name}`
  const [kept, setKept] = useState(() => read<Values>(item))

  // A change may follow an answer, long after the render that asked.
  const latest = useRef(kept)

  function keep(next: Kept<Values>): void {
    latest.current = next
    setKept(next)
    write(item, next)
  }

  return {
    values: { ...fresh, ...kept.typed },
    key: kept.key,
    touched: kept.typed !== undefined,
    change: (change) => keep({ ...latest.current, typed: { ...latest.current.typed, ...change } }),
    renewKey: () => keep({ ...latest.current, key: uuid() }),
    discard: () => keep({ key: uuid() }),
  }
}

function read<Values>(item: string): Kept<Values> {
  try {
    return { key: uuid(), ...(JSON.parse(sessionStorage.getItem(item) ?? "{}") as object) }
  } catch {
    return { key: uuid() }
  }
}

function write(item: string, kept: Kept<unknown>): void {
  try {
    if (kept.typed) sessionStorage.setItem(item, JSON.stringify(kept))
    else sessionStorage.removeItem(item)
  } catch {
    // Blocked or full: the draft lasts while its form is open.
  }
}
