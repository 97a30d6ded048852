import type { ReactNode } from "react"
import { SettingRows } from "~/features/staff/settings/setting-rows"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

export const meta = staffHead("Shop Settings")

export default function StaffSettings(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Shop Settings" />
      <StaffGate ownersOnly task="change the shop's settings">
        <SettingRows />
      </StaffGate>
    </Container>
  )
}
