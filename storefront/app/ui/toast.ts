import { useSyncExternalStore } from "react"

export interface Toast {
  title: string
  description?: string
  tone?: "success" | "error"
  link?: { to: string; label: string }
}

let latest: Toast | undefined
const listeners = new Set<() => void>()

/** Replaces the toast on show, if there is one. */
export function showToast(toast: Toast): void {
  latest = { ...toast }
  listeners.forEach((listener) => listener())
}

export function clearToast(): void {
  latest = undefined
  listeners.forEach((listener) => listener())
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Kept apart from the toaster, so that a toast can be asked for before that has loaded. */
export function useLatestToast(): Toast | undefined {
  return useSyncExternalStore(
    subscribe,
    () => latest,
    () => undefined,
  )
}
