import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { DESK_PATH } from "~/features/staff/orders/addresses"
import { NewOrderForm } from "~/features/staff/orders/new/new-order-form"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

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
