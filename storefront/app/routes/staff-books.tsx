import type { ReactNode } from "react"
import { BookLinks } from "~/staff/books/links"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Books")

export default function StaffBooks(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Books" />
      <StaffGate task="see the books">
        <BookLinks />
      </StaffGate>
    </Container>
  )
}
