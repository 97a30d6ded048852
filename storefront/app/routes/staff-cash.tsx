import type { ReactNode } from "react"
import { BOOKS_PATH } from "~/staff/addresses"
import { CashPage } from "~/staff/books/cash"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Cash")

export default function StaffCash(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Cash" back={{ to: BOOKS_PATH, label: "Books" }} />
      <StaffGate ownersOnly task="see the cash">
        <CashPage />
      </StaffGate>
    </Container>
  )
}
