import type { ReactNode } from "react"
import { BOOKS_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { Customers } from "~/staff/orders/customers"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Customers")

export default function StaffCustomers(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Customers" back={{ to: BOOKS_PATH, label: "Books" }} />
      <StaffGate task="see the customers">
        <Customers />
      </StaffGate>
    </Container>
  )
}
