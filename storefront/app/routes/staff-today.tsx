import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { Today } from "~/staff/today"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Today")

export default function StaffToday(): ReactNode {
  return (
    <Container width="medium">
      <PageHeading title="Today" />
      <StaffGate task="run the shop">
        <Today />
      </StaffGate>
    </Container>
  )
}
