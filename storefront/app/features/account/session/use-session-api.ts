import { useQueryClient } from "@tanstack/react-query"
import type { FetchArgs } from "@medusajs/js-sdk"
import { statusOf, type Api } from "~/lib/api"
import { patientApi } from "~/lib/patient-api"
import { showToast } from "~/ui/toast"
import { setAccount } from "./account-query"

/** For calls that need a session: one that has ended signs the page out. */
export function useSessionApi(): Api {
  const inSession = useInSession()
  return <Answer>(path: string, init?: FetchArgs) => inSession(patientApi<Answer>(path, init))
}

/** The same, for a call that the SDK doesn't make. */
export function useInSession(): <Answer>(call: Promise<Answer>) => Promise<Answer> {
  const client = useQueryClient()
  return async (call) => {
    try {
      return await call
    } catch (error) {
      if (statusOf(error) === 401) {
        setAccount(client, null)
        showToast({ tone: "error", title: "Your session has ended", description: "Sign in again." })
      }
      throw error
    }
  }
}
