import type { ReactNode } from "react"
import { DeskOrderPage } from "~/features/staff/orders/order/desk-order-page"
import { staffHead } from "~/features/staff/staff-head"
import type { Route } from "./+types/staff-order"

export const meta = staffHead("Order")

export default function StaffOrder({ params }: Route.ComponentProps): ReactNode {
  return <DeskOrderPage id={params.id} />
}
