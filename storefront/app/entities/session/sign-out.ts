import { useMutation } from "@tanstack/react-query"
import { t } from "#contract/language"
import { retryingApi, statusOf } from "~/lib/api"
import { showFailure, showToast } from "~/ui/toast"
import { changeOwner } from "./browser-owner"

/** The page shows a visitor only once the server has ended the session. */
export function useSignOut(): () => void {
  const { mutate } = useMutation({
    mutationFn: endSession,
    onSuccess() {
      changeOwner(null)
      showToast({ title: t("Signed out") })
    },
    onError: (error) => showFailure(t("You are still signed in"), error),
  })
  return () => mutate()
}

async function endSession(): Promise<void> {
  try {
    await retryingApi("DELETE /auth/session")
  } catch (error) {
    if (statusOf(error) !== 401) throw error
  }
}
