import { GOOGLE_ERRORS, GOOGLE_PARAMETER } from "#contract/account"
import { useEffect } from "react"
import { useLocation, useNavigate } from "react-router"
import { showToast, type Toast } from "~/ui/toast"

/** Tells how signing in with Google went, and takes that out of the address. */
export function useGoogleOutcome(): void {
  const { pathname, search } = useLocation()
  const navigate = useNavigate()

  useEffect(() => {
    const parameters = new URLSearchParams(search)
    const outcome = parameters.get(GOOGLE_PARAMETER)
    if (outcome === null) return
    showToast(describe(outcome))
    parameters.delete(GOOGLE_PARAMETER)
    void navigate({ pathname, search: parameters.toString() }, { replace: true })
  }, [pathname, search, navigate])
}

function describe(outcome: string): Toast {
  if (outcome === "ok") {
    return { title: "Success!", description: "You have successfully signed in with Google." }
  }
  const description = new Map(Object.entries(GOOGLE_ERRORS)).get(outcome) ?? GOOGLE_ERRORS.failed
  return { tone: "error", title: "Google Sign In Error", description }
}
