import type { ReactNode } from "react"
import { pageHead } from "~/features/shop/page-head"
import { DeskPage } from "~/features/staff/orders/list/desk-page"
import type { Route } from "./+types/staff-orders"

export function meta({ matches, location }: Route.MetaArgs): Route.MetaDescriptors {
  const description = "The shop's orders, and its money."
  return pageHead(matches, { title: "Orders", description, path: location.pathname, noindex: true })
}

export default function StaffOrders(): ReactNode {
  return <DeskPage />
}
