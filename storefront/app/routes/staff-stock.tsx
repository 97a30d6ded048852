import type { ReactNode } from "react"
import { BOOKS_PATH } from "~/staff/addresses"
import { StockList } from "~/staff/books/stock"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Stock")

export default function StaffStock(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Stock" back={{ to: BOOKS_PATH, label: "Books" }} />
      <StaffGate task="see the stock">
        <StockList />
      </StaffGate>
    </Container>
  )
}
