import type { ReactNode } from "react"
import { PURCHASES_PATH } from "~/staff/addresses"
import { UsedPhoneForm } from "~/staff/books/used-phone"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Buy a Used Phone")

export default function StaffUsedPhone(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Buy a Used Phone" back={{ to: PURCHASES_PATH, label: "Purchases" }} />
      <StaffGate ownersOnly task="buy a phone">
        <UsedPhoneForm />
      </StaffGate>
    </Container>
  )
}
