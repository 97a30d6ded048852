import type { DeskOrder, UndoInput } from "#contract/desk"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { useTabDraft } from "../../use-tab-draft"
import { orderApi } from "../addresses"
import { ReasonField } from "../form/reason-field"
import { useOrderWrite } from "../use-order-write"
import { statusName } from "../words"
import { TaskSheet, type TaskProps } from "./task-sheet"

export interface Mistake extends Pick<UndoInput, "entry" | "step"> {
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

export function mistakenStep({ status: step, pickup }: DeskOrder): Mistake | undefined {
  if (step === "new") return undefined
  return { step, name: `“${statusName(step, pickup)}”`, consequence: STEP_CONSEQUENCES[step] }
}

export function UndoButton(props: {
  mistake: Mistake
  onTask: (task: { mistake: Mistake }) => void
}): ReactNode {
  const { mistake, onTask } = props
  return (
    <Button
      variant="ghost"
      size="compact"
      aria-label={`Undo ${mistake.name}`}
      className="-my-3 -me-2 shrink-0"
      onClick={() => onTask({ mistake })}
    >
      Undo
    </Button>
  )
}

export function UndoSheet({
  order,
  mistake,
  onClose,
}: TaskProps & { mistake: Mistake }): ReactNode {
  const { entry, step } = mistake
  const name = `${order.id}/undo/${entry ?? step}`
  const draft = useTabDraft(name, { reason: "" })
  const { reason } = draft.values
  const write = useOrderWrite({
    ...{ name, draft, onDone: onClose },
    send: (post, key) =>
      post(orderApi(order.id, "/undo"), { key, entry, step, reason } satisfies UndoInput),
    what: `Undoing ${mistake.name}`,
    done: "Undone",
  })
  return (
    <TaskSheet
      title={`Undo ${mistake.name}?`}
      action="Yes, It Was a Mistake"
      variant="danger"
      {...{ order, write, onClose }}
    >
      <p className="text-muted">
        Only for what never happened. {mistake.consequence} The history keeps who undid it, and why.
      </p>
      <ReasonField
        required
        usual={[
          "Wrong order",
          ...(step ? ["Pressed too early"] : ["Wrong amount", "Entered twice"]),
        ]}
        value={reason}
        onText={(reason) => draft.change({ reason })}
      />
    </TaskSheet>
  )
}
