import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../../staff-gate"
import { DESK_PATH } from "../addresses"
import { NewOrderForm } from "./new-order-form"

export function NewOrderPage(): ReactNode {
  const atCounter = useSearchParams()[0].has("counter")
  return (
    <Container width="narrow">
      <PageHeading
        title={atCounter ? "Counter Sale" : "Phone Order"}
        back={{ to: DESK_PATH, label: "Orders" }}
      />
      <StaffGate task="enter an order">
        {() => <NewOrderForm key={String(atCounter)} atCounter={atCounter} />}
      </StaffGate>
    </Container>
  )
}
