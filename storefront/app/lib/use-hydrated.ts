import { useDeferredValue, useSyncExternalStore } from "react"

const subscribe = (): (() => void) => () => undefined

/**
 * `false` on the server and while hydrating, so that both draw the same. It is deferred, since
 * React would otherwise draw all that was waiting in one task, during which no tap is answered.
 */
export function useHydrated(): boolean {
  const hydrated = useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  )
  return useDeferredValue(hydrated)
}
