import type { ReactNode } from "react"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Team } from "~/features/staff/team/team"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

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
