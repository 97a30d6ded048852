import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { viewAddress } from "~/staff/orders/desk-view"
import { PrintPage } from "~/staff/orders/print-page"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Print")

export default function StaffPrint(): ReactNode {
  return (
    <Container width="narrow" className="print:max-w-none! print:p-0!">
      <div className="print:hidden">
        <PageHeading
          title="Print"
          back={{ to: viewAddress({ tab: "dispatched" }), label: "Orders" }}
        />
      </div>
      <StaffGate task="print labels">
        <PrintPage />
      </StaffGate>
    </Container>
  )
}
