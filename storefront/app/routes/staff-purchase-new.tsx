import type { ReactNode } from "react"
import { PURCHASES_PATH } from "~/staff/addresses"
import { NewPurchaseForm } from "~/staff/books/new-purchase"
import { StaffGate, staffHead } from "~/staff/gate"
import { BillUpload } from "~/staff/prices/upload"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Receive Stock")

export default function StaffPurchaseNew(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Receive Stock" back={{ to: PURCHASES_PATH, label: "Purchases" }} />
      <StaffGate ownersOnly task="record a purchase">
        <NewPurchaseForm Upload={BillUpload} />
      </StaffGate>
    </Container>
  )
}
