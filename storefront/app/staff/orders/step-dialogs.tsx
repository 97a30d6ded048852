import { useState, type ReactNode } from "react"
import type { DeskOrder, OrderStep, UndoInput } from "#contract/desk"
import { stepSchema, undoSchema } from "#contract/schemas/orders"
import { Rupees } from "~/entities/order/totals"
import { useDraft } from "~/staff/drafts"
import { Button } from "~/ui/button"
import { ReasonField } from "./fields"
import { TaskDialog, type TaskProps } from "./task-dialog"
import { useOrderWrite } from "./use-order-write"
import { isOnTheRoad, statusName } from "./words"

export function DeliverDialog({ order, onClose }: TaskProps): ReactNode {
  const outcome = order.pickup ? "picked up" : "delivered"
  const body: OrderStep = { status: "delivered" }
  const write = useOrderWrite({
    name: `${order.id}.deliver`,
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/status", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: `Marking it as ${outcome}`,
    done: `Order ${outcome}`,
    onDone: onClose,
  })
  return (
    <TaskDialog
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
    </TaskDialog>
  )
}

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

const LOST = {
  title: "Is the parcel lost?",
  action: "Yes, It Is Lost",
  stock: "The order is cancelled, and its items are written off. They don’t go back into stock.",
  usual: ["Lost by the courier", "Stolen on the way"],
}

export function ReturningDialog({ order, onClose }: TaskProps): ReactNode {
  const [returning] = useState(order.parcel_state !== "returning")
  const write = useOrderWrite({
    name: `${order.id}.returning`,
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/parcel", {
        params: { id: order.id },
        body: { key, returning },
      }),
    what: "The mark",
    done: "Parcel saved",
    onDone: onClose,
  })
  return (
    <TaskDialog
      title={returning ? "Is it on its way back?" : "Is it going to the customer again?"}
      action="Yes, It Is"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        It stays dispatched, and out of stock until you have it in your hand.
      </p>
    </TaskDialog>
  )
}

export function CancelDialog({ order, onClose, lost }: TaskProps & { lost?: boolean }): ReactNode {
  const name = `${order.id}.${lost ? "lose" : "cancel"}`
  const draft = useDraft(name, { reason: "" })
  const { reason } = draft.values
  const body: OrderStep = { status: "cancelled", reason, lost }
  const write = useOrderWrite({
    name,
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/status", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    ...{ draft, body, schema: stepSchema },
    what: "The cancellation",
    done: "Order cancelled",
    onDone: onClose,
  })
  const { title, action, stock, usual } = lost ? LOST : isOnTheRoad(order) ? CAME_BACK : CANCELLED
  return (
    <TaskDialog variant="danger" {...{ title, action, order, write, onClose }}>
      <p className="text-muted">
        {stock}{" "}
        {order.paid > 0 && (
          <>
            You will owe the customer the <Rupees amount={order.paid} /> that was paid. To keep some
            of it, lower the amount when you record the refund.
          </>
        )}
      </p>
      <ReasonField required usual={usual} />
    </TaskDialog>
  )
}

export interface UndoTarget extends Pick<UndoInput, "entry" | "step"> {
  /** As in `the payment of Rs. 5,000`. */
  name: string
  consequence: string
}

const STEP_CONSEQUENCES = {
  confirmed: "The order is new again, and nothing is set aside for it.",
  dispatched: "The order is confirmed again. Its items are back in stock, set aside for it.",
  delivered: "The order goes back one step, and stays out of stock. Its payments stay.",
  cancelled: "The order is as it was before, and takes its items from stock again.",
}

export function stepToUndo({ status: step, pickup }: DeskOrder): UndoTarget | undefined {
  if (step === "new") return undefined
  return { step, name: `“${statusName(step, pickup)}”`, consequence: STEP_CONSEQUENCES[step] }
}

export function UndoButton(props: {
  target: UndoTarget
  onTask: (task: { target: UndoTarget }) => void
}): ReactNode {
  const { target, onTask } = props
  return (
    <Button
      variant="ghost"
      size="compact"
      aria-label={`Undo ${target.name}`}
      className="-my-3 -me-2 shrink-0"
      onClick={() => onTask({ target })}
    >
      Undo
    </Button>
  )
}

export function UndoDialog({
  order,
  target,
  onClose,
}: TaskProps & { target: UndoTarget }): ReactNode {
  const { entry, step } = target
  const name = `${order.id}/undo/${entry ?? step}`
  const draft = useDraft(name, { reason: "" })
  const body = { entry, step, ...draft.values }
  const write = useOrderWrite({
    ...{ name, draft, body, schema: undoSchema, onDone: onClose },
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/undo", {
        params: { id: order.id },
        body: { key, ...body },
      }),
    what: `Undoing ${target.name}`,
    done: "Undone",
  })
  return (
    <TaskDialog
      title={`Undo ${target.name}?`}
      action="Yes, It Was a Mistake"
      variant="danger"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        Only for what never happened. {target.consequence} The history keeps who undid it, and why.
      </p>
      <ReasonField
        required
        usual={[
          "Wrong order",
          ...(step ? ["Pressed too early"] : ["Wrong amount", "Entered twice"]),
        ]}
      />
    </TaskDialog>
  )
}
