import { Lock } from "lucide-react"
import type { ReactNode } from "react"
import { AccountGate } from "~/features/account/account-gate"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { EmptyState } from "~/ui/empty-state"
import { PageHeading } from "~/ui/page-heading"
import { Team } from "./team"

export function TeamPage(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Team" description="The people who can manage this shop." />
      <AccountGate invitation="Sign in as an owner to manage the team.">
        {({ id, role }) => (role === "owner" ? <Team ownId={id} /> : <OwnersOnly />)}
      </AccountGate>
    </Container>
  )
}

function OwnersOnly(): ReactNode {
  return (
    <EmptyState icon={Lock} title="Access Denied" description="Only owners can manage the team.">
      <ButtonLink to="/" size="large">
        Back to Home
      </ButtonLink>
    </EmptyState>
  )
}
