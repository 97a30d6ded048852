import { GOOGLE_ERRORS } from "#contract/account"
import { t } from "#contract/language"
import type { Toast } from "~/ui/toast"

export function describeOutcome(outcome: string): Toast {
  if (outcome === "ok") {
    return { title: t("Success!"), description: t("You have successfully signed in with Google.") }
  }
  const description = new Map(Object.entries(GOOGLE_ERRORS)).get(outcome) ?? GOOGLE_ERRORS.failed
  return { tone: "error", title: t("Google Sign In Error"), description }
}
