import { searchTermOf } from "#contract/order-search"
import { Phone, Store } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { AddressSearch } from "~/features/staff/address-search"
import { NEW_ORDER_PATH } from "~/features/staff/orders/addresses"
import { DeskLayout } from "~/features/staff/orders/desk-layout"
import { readView, viewAddress } from "~/features/staff/orders/list/desk-view"
import { MoneySummary } from "~/features/staff/orders/list/money-summary"
import { OrderList } from "~/features/staff/orders/list/order-list"
import { StateTabs } from "~/features/staff/orders/list/state-tabs"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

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
