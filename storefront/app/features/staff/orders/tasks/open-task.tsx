import type { ReactNode } from "react"
import { AdjustSheet } from "./adjust-sheet"
import { CancelSheet } from "./cancel-sheet"
import { DeliverSheet } from "./deliver-sheet"
import { DispatchSheet } from "./dispatch-sheet"
import { EditSheet } from "./edit-sheet"
import { ParcelSheet } from "./parcel-sheet"
import { PaymentSheet } from "./payment-sheet"
import { RefundSheet } from "./refund-sheet"
import { ReturnSheet } from "./return-sheet"
import type { TaskProps } from "./task-sheet"
import { UndoSheet, type Mistake } from "./undo-sheet"

const SHEETS = {
  "edit items": EditSheet,
  "edit customer": (props: TaskProps): ReactNode => <EditSheet customerOnly {...props} />,
  dispatch: DispatchSheet,
  deliver: DeliverSheet,
  cancel: CancelSheet,
  pay: PaymentSheet,
  "pay back": RefundSheet,
  adjust: AdjustSheet,
  parcel: ParcelSheet,
}

export type Task = keyof typeof SHEETS | { returnLine: string } | { mistake: Mistake }

export interface PartProps extends Pick<TaskProps, "order"> {
  onTask: (task: Task) => void
}

export function OpenTask({ task, ...props }: TaskProps & { task: Task }): ReactNode {
  if (typeof task === "object") {
    if ("mistake" in task) return <UndoSheet {...task} {...props} />
    const line = props.order.items.find(({ id }) => id === task.returnLine)
    return line && <ReturnSheet line={line} {...props} />
  }
  const Sheet = SHEETS[task]
  return <Sheet {...props} />
}
