import { Phone, Store } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { searchTermOf } from "#contract/order-search"
import { useStaffControls } from "~/entities/session/staff-controls"
import { NEW_ORDER_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { DeskLayout } from "~/staff/orders/desk-layout"
import { readView, viewAddress } from "~/staff/orders/desk-view"
import { MoneySummary, OrderList, StateTabs } from "~/staff/orders/order-list"
import { AddressSearch } from "~/staff/search-field"
import { ButtonLink } from "~/ui/button"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Orders")

export default function StaffOrders(): ReactNode {
  const view = readView(useSearchParams()[0])
  const isStaff = Boolean(useStaffControls())
  return (
    <Container width="medium">
      <DeskLayout heading={<PageHeading title="Orders" />} actions={isStaff && <NewOrderLinks />}>
        <StaffGate task="see the orders">
          <MoneySummary />
          <div className="mt-4 min-h-[60vh] space-y-3">
            <AddressSearch
              label="Search orders"
              placeholder="Search, or paste a message"
              search={view.search}
              termOf={searchTermOf}
              addressOf={(search) => viewAddress({ tab: view.tab, search })}
            />
            {!view.search && <StateTabs current={view.tab} />}
            <OrderList view={view} />
          </div>
        </StaffGate>
      </DeskLayout>
    </Container>
  )
}

function NewOrderLinks(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3">
      <ButtonLink to={NEW_ORDER_PATH} variant="soft" size="compact">
        <Phone className="size-4" />
        Phone Order
      </ButtonLink>
      <ButtonLink to={`${NEW_ORDER_PATH}?counter`} variant="soft" size="compact">
        <Store className="size-4" />
        Counter Sale
      </ButtonLink>
    </div>
  )
}
