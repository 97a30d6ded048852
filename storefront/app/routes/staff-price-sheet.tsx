import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { SheetPage } from "~/features/staff/prices/sheet/sheet-page"
import type { Route } from "./+types/staff-price-sheet"

export function meta({ matches, location }: Route.MetaArgs): Route.MetaDescriptors {
  return pageHead(matches, {
    title: "Price Sheet",
    description: "What one price sheet changes.",
    path: location.pathname,
    noindex: true,
  })
}

export default function StaffPriceSheet({ params }: Route.ComponentProps): ReactNode {
  return <SheetPage id={params.id} />
}
