import { onlineManager } from "@tanstack/react-query"
import { useDeferredValue, useEffect, useState, useSyncExternalStore } from "react"

const neverChanges = (): (() => void) => () => undefined

/**
 * `false` on the server and while hydrating, so that both draw the same. It is deferred, since
 * React would otherwise draw all that was waiting in one task, during which no tap is answered.
 */
export function useHydrated(): boolean {
  const hydrated = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
  return useDeferredValue(hydrated)
}

const onConnectionChange = (onChange: () => void): (() => void) => onlineManager.subscribe(onChange)

/** `false` once the browser says that it lost its connection. `true` proves nothing. */
export function useOnline(): boolean {
  return useSyncExternalStore(
    onConnectionChange,
    () => onlineManager.isOnline(),
    () => true,
  )
}

/** The value as it was when it last stood still for `delayMs`. */
export function useDebounced<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs)
    return () => clearTimeout(timer)
  }, [value, delayMs])
  return settled
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches
}

/** Brings the element to notice, out of a closed `<details>` if need be. Serves as a ref, too. */
export function takeFocus(element: HTMLElement | null): void {
  element?.closest("details")?.setAttribute("open", "")
  element?.focus()
}
