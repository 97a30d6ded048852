import { BRAND_NAMES } from "#contract/taxonomy"
import type { ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { categoryPath } from "~/features/shop/addresses"
import { useShop } from "~/features/shop/use-shop"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { BudgetLinks } from "../budget-links"
import { BrandTile } from "./brand-tile"

export function BrandPicker(): ReactNode {
  const staff = useStaffControls()
  // A brand that staff added may sell only accessories.
  const brands = useShop().brands.filter(
    ({ handle, phone_count }) => handle in BRAND_NAMES || phone_count > 0,
  )
  return (
    <Container>
      <PageHeading title="Phones" description="Choose a brand, or start from your budget." />
      <BudgetLinks />
      <ul
        aria-label="Brands"
        className="mt-5 grid grid-cols-2 gap-x-3 gap-y-5 sm:grid-cols-3 md:gap-x-5 md:gap-y-8 lg:grid-cols-5"
      >
        {brands.map((brand) => (
          <li key={brand.handle}>
            <BrandTile brand={brand} />
          </li>
        ))}
      </ul>
      <p className="mt-10 text-center">
        <ButtonLink to={categoryPath("phone")} variant="outline">
          See All Phones
        </ButtonLink>
      </p>
      {staff && <staff.AddProductButton scope={{ category: ["phone"] }} />}
    </Container>
  )
}
