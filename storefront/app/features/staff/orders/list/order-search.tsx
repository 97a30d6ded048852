import { searchTermOf } from "#contract/order-search"
import type { ReactNode } from "react"
import { AddressSearch } from "../../address-search"
import { viewAddress, type DeskView } from "./desk-view"

export function OrderSearch({ view: { tab, search } }: { view: DeskView }): ReactNode {
  return (
    <AddressSearch
      label="Search orders"
      placeholder="Search, or paste a message"
      search={search}
      termOf={searchTermOf}
      addressOf={(next) => viewAddress({ tab, search: next })}
    />
  )
}
