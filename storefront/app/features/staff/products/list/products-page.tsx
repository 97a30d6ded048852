import { Banknote } from "lucide-react"
import type { ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { PRICES_PATH } from "../../prices/addresses"
import { StaffGate } from "../../staff-gate"
import { StaffCatalog } from "./staff-catalog"

export function ProductsPage(): ReactNode {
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
      <StaffGate task="manage products">{() => <StaffCatalog />}</StaffGate>
    </Container>
  )
}
