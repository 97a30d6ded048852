import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { SettingRows } from "~/staff/shop/settings-page"
import { Container, PageHeading } from "~/ui/page"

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
