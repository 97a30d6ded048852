import { DESK_FIELD_LENGTHS, type DeskQuery } from "#contract/desk"
import { ORDER_STATUSES } from "#contract/order"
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
  on_plan: "In parts",
  missed: "Missed",
  untracked: "No tracking",
  overdue: "Overdue",
  returning: "Coming back",
  to_refund: "To pay back",
  cancelled: "Cancelled",
  all: "All",
}

export type Tab = keyof typeof TAB_NAMES

export const TABS = Object.keys(TAB_NAMES) as Tab[]

/** These show only while they have orders. */
export const OCCASIONAL_TABS: Tab[] = [
  "on_plan",
  "missed",
  "untracked",
  "overdue",
  "returning",
  "to_refund",
]

/** What the list shows, as its address says. */
export interface DeskView {
  tab: Tab
  search: string
  /** Narrows the list to what this courier still holds. */
  courier?: string
  page: number
}

export function readView(parameters: URLSearchParams): DeskView {
  return {
    tab: TABS.find((tab) => tab === parameters.get("state")) ?? "new",
    search: searchTermOf(parameters.get("search") ?? ""),
    courier: parameters.get("courier")?.slice(0, DESK_FIELD_LENGTHS.courier),
    page: pageIn(parameters),
  }
}

export function viewAddress({ tab = "new", search, courier, page }: Partial<DeskView>): string {
  return staffListAddress(DESK_PATH, {
    state: tab === "new" ? undefined : tab,
    search,
    courier,
    page,
  })
}

/** A search looks through every state. */
export function viewFilter({ tab, search, courier }: DeskView): DeskQuery {
  if (search) return { q: search }
  if (courier) return { held_by: courier }
  if (tab === "all") return {}
  const status = ORDER_STATUSES.find((each) => each === tab)
  return status ? { status } : { [tab]: true }
}

export function exportAddress(view: DeskView): string {
  const filter = Object.entries(viewFilter(view)).map(([name, value]) => [name, String(value)])
  return `/admin/chat-orders/export?${new URLSearchParams(filter)}`
}
