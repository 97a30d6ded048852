import type { ReactNode } from "react"
import { UrduTexts } from "~/staff/shop/urdu-texts"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Your Texts in Urdu")

export default function StaffUrdu(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading
        title="Your Texts in Urdu"
        back={{ to: "/staff/settings", label: "Shop Settings" }}
      />
      <StaffGate ownersOnly task="translate the shop’s texts">
        <UrduTexts />
      </StaffGate>
    </Container>
  )
}
