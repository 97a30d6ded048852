import { useEffect, useSyncExternalStore, type ReactNode } from "react"
import { useLocation, useNavigate } from "react-router"
import { storedOwner } from "./browser-owner"
import { claimEntry, isEntryClosed } from "./history-entries"

/** Shows nothing of a page that an earlier person opened, and leads on to the home page. */
export function HistoryGate({ children }: { children: ReactNode }): ReactNode {
  const location = useLocation()
  const navigate = useNavigate()
  const closed = useSyncExternalStore(storedOwner.subscribe, isEntryClosed, () => false)

  useEffect(() => {
    if (isEntryClosed()) void navigate("/", { replace: true })
    else claimEntry()
  }, [closed, location, navigate])

  return closed ? null : children
}
