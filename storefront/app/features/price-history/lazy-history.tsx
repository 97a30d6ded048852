import type { ReactNode } from "react"
import { useLazyModule } from "~/lib/use-lazy-module"
import type { HistorySectionProps } from "./history-section"

const load = (): Promise<typeof import("./history-section")> => import("./history-section")

/** Fetched in the browser: what is true of the last 30 days changes while a page stays cached. */
export function LazyHistory(props: HistorySectionProps): ReactNode {
  const section = useLazyModule(load, false)
  return section && <section.HistorySection {...props} />
}
