import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { SearchAll } from "~/staff/search"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Search")

export default function StaffSearch(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Search" />
      <StaffGate task="search the shop">
        <SearchAll />
      </StaffGate>
    </Container>
  )
}
