import type { ReactNode } from "react"
import { MoreLinks } from "~/staff/frame"
import { StaffGate, staffHead } from "~/staff/gate"
import { AppPanel } from "~/staff/installed-app"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("More")

export default function StaffMore(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="More" />
      <StaffGate task="run the shop">
        <MoreLinks />
        <AppPanel />
      </StaffGate>
    </Container>
  )
}
