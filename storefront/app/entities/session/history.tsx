// A page can't delete entries of the history. So a personal entry notes the generation in which it was
// opened, and leads to the home page in any later generation. Its link still opens, as a new entry.
import { useEffect, useSyncExternalStore, type ReactNode } from "react"
import { useLocation, useNavigate } from "react-router"
import { localePath } from "#contract/language"
import { storedOwner } from "./browser-owner"

/** An order's link, a mail's token, and what staff searched for. */
const PERSONAL = /^\/(orders\/[^?]|account\/|staff\/.*[?&]search=)/i

export function isPersonalAddress({
  pathname,
  search,
}: {
  pathname: string
  search: string
}): boolean {
  return PERSONAL.test(localePath(pathname + search, "en"))
}

function entryGeneration(): number | undefined {
  return (history.state as { generation?: number } | null)?.generation
}

export function isEntryClosed(): boolean {
  return (entryGeneration() ?? Infinity) < storedOwner.get().generation
}

/** Gives the entry on show to whoever has the browser now. */
export function claimEntry(): void {
  const { generation } = storedOwner.get()
  if (isPersonalAddress(location) && entryGeneration() !== generation) {
    history.replaceState({ ...(history.state as object), generation }, "")
  }
}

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
