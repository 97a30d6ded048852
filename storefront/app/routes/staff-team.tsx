import type { ReactNode } from "react"
import { Team } from "~/staff/accounts/team"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Team")

export default function StaffTeam(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Team" description="The people who can manage this shop." />
      <StaffGate ownersOnly task="manage the team">
        <Team />
      </StaffGate>
    </Container>
  )
}
