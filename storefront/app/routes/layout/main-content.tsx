import { useEffect, useRef, type ReactNode } from "react"
import { useLocation } from "react-router"
import { HistoryGate } from "~/entities/session/history"

/** Takes the focus on each new page, as a full load would reset it. */
export function MainContent({ children }: { children: ReactNode }): ReactNode {
  const { pathname, search } = useLocation()
  const parameters = new URLSearchParams(search)
  const page = [pathname, parameters.get("q"), parameters.get("page")].join()
  const main = useRef<HTMLElement>(null)
  const shown = useRef(page)

  useEffect(() => {
    // A page may have given the focus to its own field.
    const isTyping = main.current?.querySelector("input:focus")
    if (shown.current !== page && !isTyping) main.current?.focus({ preventScroll: true })
    shown.current = page
  }, [page])

  // As tall as the screen, so that content which arrives late can't push a visible footer away.
  return (
    <main
      ref={main}
      id="main"
      tabIndex={-1}
      className="min-h-screen outline-none print:min-h-0 [.at-work_&]:min-h-0 [.at-work_&]:not-print:pb-6"
    >
      <HistoryGate>{children}</HistoryGate>
    </main>
  )
}
