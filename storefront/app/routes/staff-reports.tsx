import type { ReactNode } from "react"
import { BOOKS_PATH } from "~/staff/addresses"
import { Reports } from "~/staff/books/reports"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Reports")

export default function StaffReports(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Reports" back={{ to: BOOKS_PATH, label: "Books" }} />
      <StaffGate ownersOnly task="see the reports">
        <Reports />
      </StaffGate>
    </Container>
  )
}
