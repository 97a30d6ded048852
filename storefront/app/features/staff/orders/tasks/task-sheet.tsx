import type { DeskOrder } from "#contract/desk"
import type { ReactNode } from "react"
import type { FormProps } from "~/ui/form"
import { FormSheet } from "~/ui/form-sheet"
import { Outcome } from "../outcome"
import type { OrderWrite } from "../use-order-write"

export interface TaskProps {
  order: DeskOrder
  onClose: () => void
}

interface TaskSheetProps extends Pick<FormProps, "action" | "variant" | "children"> {
  title: string
  order?: DeskOrder
  write: OrderWrite
  onClose: () => void
}

export function TaskSheet({ order, write, children, ...sheet }: TaskSheetProps): ReactNode {
  return (
    <FormSheet
      {...sheet}
      busyLabel="Saving..."
      busy={write.busy}
      barClassName="sticky -bottom-5 z-2 -mx-5 -mb-5 bg-white px-5 pt-2 pb-4"
      onSubmit={write.send}
    >
      {children}
      <Outcome write={write} order={order} />
    </FormSheet>
  )
}
