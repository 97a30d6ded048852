import type { DeskQuery } from "#contract/desk"
import { searchTermOf } from "#contract/order-search"
import { DESK_API, DESK_PATH } from "../addresses"
import { STATUS_NAMES } from "../words"

export const PAGE_SIZE = 20

const { cancelled, ...course } = STATUS_NAMES
export const TAB_NAMES = { ...course, unpaid: "Unpaid", cancelled, all: "All" }

export type Tab = keyof typeof TAB_NAMES

export const TABS = Object.keys(TAB_NAMES) as Tab[]

/** What the list shows, as its address says. */
export interface DeskView {
  tab: Tab
  search: string
  page: number
}

export function readView(parameters: URLSearchParams): DeskView {
  const page = parameters.get("page") ?? ""
  return {
    tab: TABS.find((tab) => tab === parameters.get("state")) ?? "new",
    // Not `q`, which the top bar's search takes for its own.
    search: searchTermOf(parameters.get("search") ?? ""),
    page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1,
  }
}

export function viewAddress({ tab = "new", search, page = 1 }: Partial<DeskView>): string {
  const parameters = new URLSearchParams()
  if (tab !== "new") parameters.set("state", tab)
  if (search) parameters.set("search", search)
  if (page > 1) parameters.set("page", String(page))
  return [DESK_PATH, String(parameters)].filter(Boolean).join("?")
}

/** A search looks through every state. */
export function viewFilter({ tab, search }: DeskView): DeskQuery {
  if (search) return { q: search }
  if (tab === "all") return {}
  return tab === "unpaid" ? { unpaid: true } : { status: tab }
}

export function exportAddress(view: DeskView): string {
  const filter = Object.entries(viewFilter(view)).map(([name, value]) => [name, String(value)])
  return `${DESK_API}/export?${new URLSearchParams(filter)}`
}
