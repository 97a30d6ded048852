import { Phone, Store } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../../staff-gate"
import { NEW_ORDER_PATH } from "../addresses"
import { THUMB_BAR } from "../thumb-bar"
import { readView } from "./desk-view"
import { MoneySummary } from "./money-summary"
import { OrderList } from "./order-list"
import { OrderSearch } from "./order-search"
import { StateTabs } from "./state-tabs"

export function DeskPage(): ReactNode {
  const view = readView(useSearchParams()[0])
  return (
    <Container width="medium">
      <PageHeading title="Orders" />
      <StaffGate task="see the orders">
        {() => (
          <>
            <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_18rem] lg:gap-10">
              <MoneySummary />
              <div className="min-h-[60vh] space-y-3">
                <OrderSearch view={view} />
                {!view.search && <StateTabs current={view.tab} />}
                <OrderList view={view} />
              </div>
            </div>
            <div className={THUMB_BAR}>
              <div className="grid grid-cols-2 gap-3 md:ms-auto md:max-w-sm">
                <ButtonLink to={NEW_ORDER_PATH} variant="soft" size="compact">
                  <Phone className="size-4" />
                  Phone Order
                </ButtonLink>
                <ButtonLink to={`${NEW_ORDER_PATH}?counter`} variant="soft" size="compact">
                  <Store className="size-4" />
                  Counter Sale
                </ButtonLink>
              </div>
            </div>
          </>
        )}
      </StaffGate>
    </Container>
  )
}
