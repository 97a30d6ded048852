import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { Couriers } from "~/staff/orders/couriers"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Couriers")

export default function StaffCouriers(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Couriers" />
      <StaffGate task="settle parcels">
        <Couriers />
      </StaffGate>
    </Container>
  )
}
