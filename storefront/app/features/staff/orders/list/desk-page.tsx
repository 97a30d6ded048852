import { Phone, Store } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../../staff-gate"
import { NEW_ORDER_PATH } from "../addresses"
import { DeskLayout } from "../desk-layout"
import { readView } from "./desk-view"
import { MoneySummary } from "./money-summary"
import { OrderList } from "./order-list"
import { OrderSearch } from "./order-search"
import { StateTabs } from "./state-tabs"

export function DeskPage(): ReactNode {
  const view = readView(useSearchParams()[0])
  const isStaff = Boolean(useStaffControls())
  return (
    <Container width="medium">
      <DeskLayout heading={<PageHeading title="Orders" />} actions={isStaff && <NewOrderLinks />}>
        <StaffGate task="see the orders">
          {() => (
            <>
              <MoneySummary />
              <div className="mt-4 min-h-[60vh] space-y-3">
                <OrderSearch view={view} />
                {!view.search && <StateTabs current={view.tab} />}
                <OrderList view={view} />
              </div>
            </>
          )}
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
