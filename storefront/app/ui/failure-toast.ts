import { statusOf } from "~/lib/api"
import { showToast } from "./toast"

/** Says why a call failed: in the backend's words if it refused, since those are fit to show. */
export function showFailure(title: string, error: Error): void {
  showToast({ tone: "error", ...describe(title, error) })
}

function describe(title: string, error: Error): { title: string; description: string } {
  const status = statusOf(error)
  if (status === 500) return { title: "Error", description: "An unexpected error occurred" }
  if (status && status < 500) return { title, description: error.message }
  return { title, description: "The shop can't be reached. Check your connection and try again." }
}
