import type { ReactNode } from "react"
import { CancelSheet } from "./cancel-sheet"
import { DeliverSheet } from "./deliver-sheet"
import { DispatchSheet } from "./dispatch-sheet"
import { EditSheet } from "./edit-sheet"
import { PaymentSheet } from "./payment-sheet"
import { ReturnSheet } from "./return-sheet"
import type { TaskProps } from "./task-sheet"

const SHEETS = {
  "edit items": EditSheet,
  "edit customer": (props: TaskProps): ReactNode => <EditSheet customerOnly {...props} />,
  dispatch: DispatchSheet,
  deliver: DeliverSheet,
  cancel: CancelSheet,
  pay: PaymentSheet,
  "pay back": (props: TaskProps): ReactNode => <PaymentSheet back {...props} />,
}

export type Task = keyof typeof SHEETS | { returnLine: string }

export interface PartProps extends Pick<TaskProps, "order"> {
  onTask: (task: Task) => void
}

export function OpenTask({ task, ...props }: TaskProps & { task: Task }): ReactNode {
  if (typeof task === "object") {
    const line = props.order.items.find(({ id }) => id === task.returnLine)
    return line && <ReturnSheet line={line} {...props} />
  }
  const Sheet = SHEETS[task]
  return <Sheet {...props} />
}
