import { useQueryClient } from "@tanstack/react-query"
import type { FetchArgs } from "@medusajs/js-sdk"
import { statusOf, type Api } from "~/lib/api"
import { patientApi } from "~/lib/patient-api"
import { showToast } from "~/ui/toast"
import { setAccount } from "./account-query"

/** For calls that need a session: one that has ended signs the page out. */
export function useSessionApi(): Api {
  const client = useQueryClient()
  return async <Answer>(path: string, init?: FetchArgs) => {
    try {
      return await patientApi<Answer>(path, init)
    } catch (error) {
      if (statusOf(error) === 401) {
        setAccount(client, null)
        showToast({ tone: "error", title: "Your session has ended", description: "Sign in again." })
      }
      throw error
    }
  }
}
