import type { ReactNode } from "react"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../staff-gate"
import { SearchList } from "./search-list"
import { WaitingList } from "./waiting-list"

export function DemandPage(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Demand" />
      <StaffGate task="see what shoppers want">
        {() => (
          <div className="space-y-4">
            <WaitingList />
            <SearchList />
          </div>
        )}
      </StaffGate>
    </Container>
  )
}
