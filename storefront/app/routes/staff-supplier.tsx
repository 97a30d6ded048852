import type { ReactNode } from "react"
import { PURCHASES_PATH } from "~/staff/addresses"
import { SupplierPage } from "~/staff/books/purchases"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"
import type { Route } from "./+types/staff-supplier"

export const meta = staffHead("Supplier")

export default function StaffSupplier({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Supplier" back={{ to: PURCHASES_PATH, label: "Purchases" }} />
      <StaffGate ownersOnly task="see a supplier">
        <SupplierPage key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
