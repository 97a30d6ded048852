import { useSyncExternalStore } from "react"
import { t } from "#contract/language"
import { errorBodyOf, statusOf } from "~/lib/api"

export interface Toast {
  title: string
  description?: string
  tone?: "success" | "error"
  link?: { to: string; label: string; reloadDocument?: boolean }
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

export function showFailure(title: string, error: Error): void {
  const description = describeFailure(error)
  showToast({ tone: "error", title: statusOf(error) === 500 ? t("Error") : title, description })
}

/** Says why a call failed: in the backend's words if it refused, since those are fit to show. */
export function describeFailure(error: Error): string {
  const status = statusOf(error)
  if (status === 500) return t("An unexpected error occurred")
  if (status && (status < 500 || errorBodyOf(error).type === "unavailable")) return t(error.message)
  return t("The shop can't be reached. Check your connection and try again.")
}
