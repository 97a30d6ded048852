import type { ReactNode } from "react"
import { Link } from "react-router"
import { chipClass } from "~/ui/chip"
import { useDeskSummary } from "../desk-queries"
import { TAB_NAMES, TABS, viewAddress, type Tab } from "./desk-view"

export function StateTabs({ current }: { current: Tab }): ReactNode {
  const { data } = useDeskSummary()
  const counts = data && {
    ...data.counts,
    unpaid: data.unpaid.count,
    all: Object.values(data.counts).reduce((sum, count) => sum + count, 0),
  }
  return (
    <nav
      aria-label="States"
      className="relative -mx-4 scrollbar-hidden flex gap-2 overflow-x-auto px-4 py-1 whitespace-nowrap md:mx-0 md:flex-wrap md:overflow-visible md:px-0"
    >
      {TABS.map((tab) => (
        <Link
          key={tab}
          ref={tab === current && counts ? slideIntoView : undefined}
          to={viewAddress({ tab })}
          defaultShouldRevalidate={false}
          preventScrollReset
          aria-current={tab === current ? "page" : undefined}
          className={chipClass(tab === current)}
        >
          {TAB_NAMES[tab]} <span className="font-semibold tabular-nums">{counts?.[tab]}</span>
        </Link>
      ))}
    </nav>
  )
}

/** Sideways only: `scrollIntoView` would undo the place that Back returns to. */
function slideIntoView(tab: HTMLElement | null): void {
  const row = tab?.parentElement
  if (row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.clientWidth) / 2
}
