import type { ReactNode } from "react"
import { PRICES_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { SheetPage } from "~/staff/prices/sheet-page"
import { BackLink, Container } from "~/ui/page"
import type { Route } from "./+types/staff-price-sheet"

export const meta = staffHead("Price Sheet")

export default function StaffPriceSheet({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="narrow" className="pt-2 md:pt-5">
      <BackLink to={PRICES_PATH} label="Prices" />
      <StaffGate task="change prices">
        <SheetPage key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
