import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { DeskOrderPage } from "~/features/staff/orders/order/desk-order-page"
import type { Route } from "./+types/staff-order"

export function meta({ matches, location }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "One order, and its next step."
  return pageHead(matches, { title: "Order", description, path: location.pathname, noindex: true })
}

export default function StaffOrder({ params }: Route.ComponentProps): ReactNode {
  return <DeskOrderPage id={params.id} />
}
