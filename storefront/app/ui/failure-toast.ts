import { statusOf } from "~/lib/api"
import { showToast } from "./toast"

export function showFailure(title: string, error: Error): void {
  const description = describeFailure(error)
  showToast({ tone: "error", title: statusOf(error) === 500 ? "Error" : title, description })
}

/** Says why a call failed: in the backend's words if it refused, since those are fit to show. */
export function describeFailure(error: Error): string {
  const status = statusOf(error)
  if (status === 500) return "An unexpected error occurred"
  if (status && (status < 500 || status === 503)) return error.message
  return "The shop can't be reached. Check your connection and try again."
}
