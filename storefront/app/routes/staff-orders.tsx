import { Plus } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { searchTermOf } from "#contract/order-search"
import { useStaffControls } from "~/entities/session/staff-controls"
import { NEW_ORDER_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { BulkBar } from "~/staff/orders/bulk-bar"
import { readView, viewAddress } from "~/staff/orders/desk-view"
import { OrderList, StateTabs } from "~/staff/orders/order-list"
import { AddressSearch } from "~/staff/search-field"
import { ButtonLink } from "~/ui/button"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Orders")

export default function StaffOrders(): ReactNode {
  const view = readView(useSearchParams()[0])
  const isStaff = Boolean(useStaffControls())
  return (
    <Container width="medium">
      <div className="flex items-center justify-between gap-3">
        <PageHeading title="Orders" />
        {isStaff && (
          <ButtonLink to={NEW_ORDER_PATH} variant="ghost" size="compact" className="-me-2 md:mt-3">
            <Plus className="size-4" />
            Phone Order
          </ButtonLink>
        )}
      </div>
      <StaffGate task="see the orders">
        <div className="min-h-[60vh] space-y-1">
          <AddressSearch
            label="Search orders"
            placeholder="Search, or paste a message"
            search={view.search}
            termOf={searchTermOf}
            addressOf={(search) => viewAddress({ tab: view.tab, search })}
          />
          {!view.search && <StateTabs view={view} />}
          <OrderList view={view} />
        </div>
        <BulkBar />
      </StaffGate>
    </Container>
  )
}
