import type { ReactNode } from "react"
import { AwaitedOrder } from "~/features/staff/orders/order/awaited-order"
import { StaffGate } from "~/features/staff/staff-gate"
import { staffHead } from "~/features/staff/staff-head"
import { Container } from "~/ui/container"
import type { Route } from "./+types/staff-order"

export const meta = staffHead("Order")

export default function StaffOrder({ params }: Route.ComponentProps): ReactNode {
  return (
    <Container width="medium" className="pt-1">
      <StaffGate task="see this order">
        <AwaitedOrder key={params.id} id={params.id} />
      </StaffGate>
    </Container>
  )
}
