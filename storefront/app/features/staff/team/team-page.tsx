import type { ReactNode } from "react"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../staff-gate"
import { Team } from "./team"

export function TeamPage(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Team" description="The people who can manage this shop." />
      <StaffGate ownersOnly task="manage the team">
        {({ id }) => <Team ownId={id} />}
      </StaffGate>
    </Container>
  )
}
