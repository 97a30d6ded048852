import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { SearchList, WaitingList } from "~/staff/stock/demand"
import { Container, PageHeading } from "~/ui/page"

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
