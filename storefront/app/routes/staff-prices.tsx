import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { PricesPage } from "~/features/staff/prices/prices-page"
import type { Route } from "./+types/staff-prices"

export function meta({ matches, location }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "Today's prices and stock, from a sheet, a pasted list or by hand."
  return pageHead(matches, { title: "Prices", description, path: location.pathname, noindex: true })
}

export default function StaffPrices(): ReactNode {
  return <PricesPage />
}
