import type { OrderStep } from "#contract/desk"
import type { ReactNode } from "react"
import { Rupees } from "~/features/orders/rupees"
import { orderApi } from "../addresses"
import { useOrderWrite } from "../use-order-write"
import { TaskSheet, type TaskProps } from "./task-sheet"

export function DeliverSheet({ order, onClose }: TaskProps): ReactNode {
  const outcome = order.pickup ? "picked up" : "delivered"
  const step: OrderStep = { status: "delivered" }
  const write = useOrderWrite({
    name: `${order.id}.deliver`,
    send: (post, key) => post(orderApi(order.id, "/status"), { key, ...step }),
    what: `Marking it as ${outcome}`,
    done: `Order ${outcome}`,
    onDone: onClose,
  })
  return (
    <TaskSheet
      title={`Is order #${order.number} ${outcome}?`}
      action={order.pickup ? "Yes, It Is Picked Up" : "Yes, It Is Delivered"}
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        After this, items can only be returned.{" "}
        {order.balance > 0 && (
          <>
            <Rupees amount={order.balance} /> stays due until you record its payment.
          </>
        )}
      </p>
    </TaskSheet>
  )
}
