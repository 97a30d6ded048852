import type { ReactNode } from "react"
import { PRICES_PATH } from "~/features/staff/prices/addresses"
import { AwaitedSheet } from "~/features/staff/prices/sheet/awaited-sheet"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Container } from "~/ui/container"
import { BackLink } from "~/ui/page-heading"
import type { Route } from "./+types/staff-price-sheet"

export const meta = staffHead("Price Sheet")

export default function StaffPriceSheet({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="narrow" className="pt-2 md:pt-5">
      <BackLink to={PRICES_PATH} label="Prices" />
      <StaffGate task="change prices">
        <AwaitedSheet key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
