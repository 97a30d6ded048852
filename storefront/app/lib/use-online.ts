import { onlineManager } from "@tanstack/react-query"
import { useSyncExternalStore } from "react"

const subscribe = (onChange: () => void): (() => void) => onlineManager.subscribe(onChange)

/** `false` once the browser says that it lost its connection. `true` proves nothing. */
export function useOnline(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => onlineManager.isOnline(),
    () => true,
  )
}
