import type { ReactNode } from "react"
import { PURCHASES_PATH } from "~/staff/addresses"
import { PurchasePage } from "~/staff/books/purchase-page"
import { StaffGate, staffHead } from "~/staff/gate"
import { Container, PageHeading } from "~/ui/page"
import type { Route } from "./+types/staff-purchase"

export const meta = staffHead("Purchase")

export default function StaffPurchase({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="narrow">
      <div className="print:hidden">
        <PageHeading title="Purchase" back={{ to: PURCHASES_PATH, label: "Purchases" }} />
      </div>
      <StaffGate ownersOnly task="see a purchase">
        <PurchasePage key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
