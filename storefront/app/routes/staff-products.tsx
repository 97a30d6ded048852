import { Banknote } from "lucide-react"
import type { ReactNode } from "react"
import { useStaffControls } from "~/entities/session/staff-controls"
import { PRICES_PATH } from "~/staff/addresses"
import { StaffGate, staffHead } from "~/staff/gate"
import { StaffCatalog } from "~/staff/products/product-list"
import { ButtonLink } from "~/ui/button"
import { Container, PageHeading } from "~/ui/page"

export const meta = staffHead("Products")

export default function StaffProducts(): ReactNode {
  const isStaff = Boolean(useStaffControls())
  return (
    <Container width="narrow" className="pb-20">
      <div className="flex items-center justify-between gap-3">
        <PageHeading title="Products" />
        {isStaff && (
          <ButtonLink to={PRICES_PATH} variant="soft" className="md:mt-3">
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
