import type { DeskQuery } from "#contract/desk"
import { searchTermOf } from "#contract/order-search"
import { pageIn } from "~/lib/paging"
import { DESK_PATH, staffListAddress } from "~/staff/addresses"

export const PAGE_SIZE = 20

export const TAB_NAMES = {
  new: "New",
  confirmed: "Confirmed",
  dispatched: "Dispatched",
  delivered: "Delivered",
  unpaid: "Unpaid",
  cancelled: "Cancelled",
  all: "All",
}

export type Tab = keyof typeof TAB_NAMES

export const TABS = Object.keys(TAB_NAMES) as Tab[]

/** What the list shows, as its address says. */
export interface DeskView {
  tab: Tab
  search: string
  page: number
}

export function readView(parameters: URLSearchParams): DeskView {
  return {
    tab: TABS.find((tab) => tab === parameters.get("state")) ?? "new",
    search: searchTermOf(parameters.get("search") ?? ""),
    page: pageIn(parameters),
  }
}

export function viewAddress({ tab = "new", search, page }: Partial<DeskView>): string {
  return staffListAddress(DESK_PATH, { state: tab === "new" ? undefined : tab, search, page })
}

/** A search looks through every state. */
export function viewFilter({ tab, search }: DeskView): DeskQuery {
  if (search) return { q: search }
  if (tab === "all") return {}
  return tab === "unpaid" ? { unpaid: true } : { status: tab }
}

export function exportAddress(view: DeskView): string {
  const filter = Object.entries(viewFilter(view)).map(([name, value]) => [name, String(value)])
  return `/admin/chat-orders/export?${new URLSearchParams(filter)}`
}
