import { Banknote } from "lucide-react"
import type { ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { PRICES_PATH } from "~/features/staff/prices/addresses"
import { StaffCatalog } from "~/features/staff/products/list/staff-catalog"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"

export const meta = staffHead("Products")

export default function StaffProducts(): ReactNode {
  const isStaff = Boolean(useStaffControls())
  return (
    <Container width="narrow" className="pb-20">
      <div className="flex items-end justify-between gap-3">
        <PageHeading title="Products" />
        {isStaff && (
          <ButtonLink to={PRICES_PATH} variant="soft" className="mb-3.5">
            <Banknote className="size-4" />
            Update Prices
          </ButtonLink>
        )}
      </div>
      <StaffGate task="manage products">
        <StaffCatalog />
      </StaffGate>
    </Container>
  )
}
