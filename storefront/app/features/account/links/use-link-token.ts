import { useEffect } from "react"
import { useLocation, useNavigate } from "react-router"
import { useHydrated } from "~/lib/use-hydrated"

/**
 * The token of a link in a mail: `null` if there is none, `undefined` on the server. It moves from
 * the address, which a live chat reports, into the history's state, where a reload still finds it.
 */
export function useLinkToken(): string | null | undefined {
  const location = useLocation()
  const navigate = useNavigate()
  const hydrated = useHydrated()
  const { pathname, hash } = location
  const given = new URLSearchParams(hash.slice(1)).get("token")

  useEffect(() => {
    if (given) void navigate(pathname, { replace: true, state: given })
  }, [given, pathname, navigate])

  if (!hydrated) return undefined
  return given || (typeof location.state === "string" ? location.state : null)
}
