import type { ReactNode } from "react"
import { COURIERS_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { StatementPage } from "~/staff/orders/statement-page"
import { Container, PageHeading } from "~/ui/page"
import type { Route } from "./+types/staff-statement"

export const meta = staffHead("Statement")

export default function StaffStatement({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Statement" back={{ to: COURIERS_PATH, label: "Couriers" }} />
      <StaffGate task="settle parcels">
        <StatementPage key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
