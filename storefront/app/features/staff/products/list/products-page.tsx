import type { ReactNode } from "react"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { StaffGate } from "../../staff-gate"
import { StaffCatalog } from "./staff-catalog"

export function ProductsPage(): ReactNode {
  return (
    <Container width="narrow" className="pb-20">
      <PageHeading title="Products" />
      <StaffGate task="manage products">{() => <StaffCatalog />}</StaffGate>
    </Container>
  )
}
