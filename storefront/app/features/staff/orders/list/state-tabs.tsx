import type { ReactNode } from "react"
import { CountTabs } from "../../count-tabs"
import { useDeskSummary } from "../desk-queries"
import { TAB_NAMES, TABS, viewAddress, type Tab } from "./desk-view"

export function StateTabs({ current }: { current: Tab }): ReactNode {
  const summary = useDeskSummary()
  const counts = summary && {
    ...summary.counts,
    unpaid: summary.unpaid.count,
    all: Object.values(summary.counts).reduce((sum, count) => sum + count, 0),
  }
  const tabs = TABS.map((tab) => ({
    name: TAB_NAMES[tab],
    address: viewAddress({ tab }),
    count: counts?.[tab],
    current: tab === current,
  }))
  return <CountTabs label="States" tabs={tabs} />
}
