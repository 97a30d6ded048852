import { useMutation } from "@tanstack/react-query"
import { statusOf } from "~/lib/api"
import { patientApi } from "~/lib/patient-api"
import { showFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { changeOwner } from "./browser-owner"

/** The page shows a visitor only once the server has ended the session. */
export function useSignOut(): () => void {
  const { mutate } = useMutation({
    mutationFn: endSession,
    onSuccess() {
      changeOwner(null)
      showToast({ title: "Signed out" })
    },
    onError: (error) => showFailure("You are still signed in", error),
  })
  return () => mutate()
}

async function endSession(): Promise<void> {
  try {
    await patientApi("/auth/session", { method: "DELETE" })
  } catch (error) {
    if (statusOf(error) !== 401) throw error
  }
}
