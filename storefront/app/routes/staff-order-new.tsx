import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { COUNTER_PATH, NEW_ORDER_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { NewOrderForm } from "~/staff/orders/new-order"
import { ButtonLink } from "~/ui/button"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("New Order")

export default function StaffOrderNew(): ReactNode {
  const atCounter = useSearchParams()[0].has("counter")
  return (
    <Container width="narrow">
      <div className="flex items-center justify-between gap-3">
        <PageHeading title={atCounter ? "Counter Sale" : "Phone Order"} />
        <ButtonLink
          to={atCounter ? NEW_ORDER_PATH : COUNTER_PATH}
          variant="ghost"
          size="compact"
          className="-me-2 md:mt-3"
        >
          {atCounter ? "Phone Order" : "Counter Sale"}
        </ButtonLink>
      </div>
      <StaffGate task="enter an order">
        <NewOrderForm key={String(atCounter)} atCounter={atCounter} />
      </StaffGate>
    </Container>
  )
}
