import type { ReactNode } from "react"
import { SearchList } from "~/features/staff/demand/search-list"
import { WaitingList } from "~/features/staff/demand/waiting-list"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

export const meta = staffHead("Demand")

export default function StaffDemand(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Demand" />
      <StaffGate task="see what shoppers want">
        <div className="space-y-4">
          <WaitingList />
          <SearchList />
        </div>
      </StaffGate>
    </Container>
  )
}
