import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { DESK_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { NewOrderForm } from "~/staff/orders/new-order"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("New Order")

export default function StaffOrderNew(): ReactNode {
  const atCounter = useSearchParams()[0].has("counter")
  return (
    <Container width="narrow">
      <PageHeading
        title={atCounter ? "Counter Sale" : "Phone Order"}
        back={{ to: DESK_PATH, label: "Orders" }}
      />
      <StaffGate task="enter an order">
        <NewOrderForm key={String(atCounter)} atCounter={atCounter} />
      </StaffGate>
    </Container>
  )
}
