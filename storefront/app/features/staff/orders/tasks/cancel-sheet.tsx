import type { OrderStep } from "#contract/desk"
import type { ReactNode } from "react"
import { Rupees } from "~/features/orders/rupees"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { ReasonField } from "../form/reason-field"
import { useOrderWrite } from "../use-order-write"
import { isOnTheRoad } from "../words"
import { TaskSheet, type TaskProps } from "./task-sheet"

const CANCELLED = {
  title: "Cancel this order?",
  action: "Yes, Cancel the Order",
  stock: "Anything set aside for it is on sale again.",
  usual: ["No reply", "Changed their mind", "Out of stock", "Duplicate"],
}

const CAME_BACK = {
  title: "Parcel came back?",
  action: "Yes, It Came Back",
  stock: "The order is cancelled, and its items go back into stock.",
  usual: ["Refused at the door", "Not reachable", "Wrong address"],
}

export function CancelSheet({ order, onClose }: TaskProps): ReactNode {
  const name = `${order.id}.cancel`
  const draft = useTabDraft(name, { reason: "" })
  const { reason } = draft.values
  const step: OrderStep = { status: "cancelled", reason }
  const write = useOrderWrite({
    name,
    send: (post, key) => post(orderApi(order.id, "/status"), { key, ...step }),
    draft,
    what: "The cancellation",
    done: "Order cancelled",
    onDone: onClose,
  })
  const { title, action, stock, usual } = isOnTheRoad(order) ? CAME_BACK : CANCELLED
  return (
    <TaskSheet variant="danger" {...{ title, action, order, write, onClose }}>
      <p className="text-muted">
        {stock}{" "}
        {order.paid > 0 && (
          <>
            You will owe the customer the <Rupees amount={order.paid} /> that was paid. To keep some
            of it, lower the amount when you record the refund.
          </>
        )}
      </p>
      <ReasonField
        required
        usual={usual}
        value={reason}
        onText={(reason) => draft.change({ reason })}
      />
    </TaskSheet>
  )
}
