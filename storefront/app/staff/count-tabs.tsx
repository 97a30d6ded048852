import type { ReactNode } from "react"
import { Link } from "react-router"
import { chipClass } from "~/ui/chip"

interface CountTabsProps {
  label: string
  tabs: { name: string; address: string; count: number | undefined; current: boolean }[]
  /** Keeps the tabs out of the browser's history. */
  replace?: boolean
}

/** One row of tabs, which slides sideways on a phone. */
export function CountTabs({ label, tabs, replace }: CountTabsProps): ReactNode {
  return (
    <nav
      aria-label={label}
      className="relative -mx-4 scrollbar-hidden flex gap-2 overflow-x-auto px-4 py-1 whitespace-nowrap md:mx-0 md:flex-wrap md:overflow-visible md:px-0"
    >
      {tabs.map(({ name, address, count, current }) => (
        <Link
          key={name}
          ref={current && count !== undefined ? slideIntoView : undefined}
          to={address}
          replace={replace}
          defaultShouldRevalidate={false}
          preventScrollReset
          aria-current={current ? "page" : undefined}
          className={chipClass(current)}
        >
          {name}{" "}
          <span className="font-semibold tabular-nums">{count?.toLocaleString("en-US")}</span>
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
