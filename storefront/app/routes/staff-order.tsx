import type { ReactNode } from "react"
import { StaffGate, staffHead } from "~/staff/gate"
import { OrderPage } from "~/staff/orders/order-page"
import { Container } from "~/ui/page"
import type { Route } from "./+types/staff-order"

export const meta = staffHead("Order")

export default function StaffOrder({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="medium" className="pt-1">
      <StaffGate task="see this order">
        <OrderPage key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
