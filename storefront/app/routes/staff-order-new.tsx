import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { NewOrderPage } from "~/features/staff/orders/new/new-order-page"
import type { Route } from "./+types/staff-order-new"

export function meta({ matches, location }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "An order by phone, or a sale at the counter."
  return pageHead(matches, {
    title: "New Order",
    description,
    path: location.pathname,
    noindex: true,
  })
}

export default function StaffOrderNew(): ReactNode {
  return <NewOrderPage />
}
