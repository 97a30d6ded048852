import type { ReactNode } from "react"
import { BOOKS_PATH } from "~/staff/addresses"
import { Purchases } from "~/staff/books/purchases"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Purchases")

export default function StaffPurchases(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Purchases" back={{ to: BOOKS_PATH, label: "Books" }} />
      <StaffGate ownersOnly task="see the purchases">
        <Purchases />
      </StaffGate>
    </Container>
  )
}
