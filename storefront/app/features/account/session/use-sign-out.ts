import { useMutation, useQueryClient } from "@tanstack/react-query"
import { statusOf } from "~/lib/api"
import { patientApi } from "~/lib/patient-api"
import { showFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { setAccount } from "./account-query"

/** The page shows a visitor only once the server has ended the session. */
export function useSignOut(): () => void {
  const client = useQueryClient()
  const { mutate } = useMutation({
    mutationFn: endSession,
    onSuccess() {
      setAccount(client, null)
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
