import { GOOGLE_ERRORS } from "#contract/account"
import type { Toast } from "~/ui/toast"

export function describeOutcome(outcome: string): Toast {
  if (outcome === "ok") {
    return { title: "Success!", description: "You have successfully signed in with Google." }
  }
  const description = new Map(Object.entries(GOOGLE_ERRORS)).get(outcome) ?? GOOGLE_ERRORS.failed
  return { tone: "error", title: "Google Sign In Error", description }
}
