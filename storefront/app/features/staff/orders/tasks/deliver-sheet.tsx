import type { OrderStep } from "#contract/desk"
import type { ReactNode } from "react"
import { Rupees } from "~/features/orders/rupees"
import { orderApi } from "../addresses"
import { useOrderWrite } from "../use-order-write"
import { TaskSheet, type TaskProps } from "./task-sheet"

export function DeliverSheet({ order, onClose }: TaskProps): ReactNode {
  const step: OrderStep = { status: "delivered" }
  const write = useOrderWrite({
    send: (post) => post(orderApi(order.id, "/status"), step),
    done: "Order delivered",
    onDone: onClose,
  })
  return (
    <TaskSheet
      title={`Is order #${order.number} delivered?`}
      action="Yes, It Is Delivered"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        This can’t be undone. After it, items can only be returned.{" "}
        {order.balance > 0 && (
          <>
            <Rupees amount={order.balance} /> stays due until you record its payment.
          </>
        )}
      </p>
    </TaskSheet>
  )
}
