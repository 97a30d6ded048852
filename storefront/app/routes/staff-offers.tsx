import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { Offers } from "~/staff/prices/offers"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Sales and Codes")

export default function StaffOffers(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Sales and Codes" />
      <StaffGate task="start a sale">
        <Offers />
      </StaffGate>
    </Container>
  )
}
