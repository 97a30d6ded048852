import type { ReactNode } from "react"
import { Form, type FormProps } from "./form"
import { Sheet } from "./sheet"

interface ConfirmSheetProps extends FormProps {
  title: string
  onClose: () => void
}

/** Asks before a step that can't be undone. */
export function ConfirmSheet({ title, onClose, ...form }: ConfirmSheetProps): ReactNode {
  return (
    <Sheet title={title} onClose={onClose}>
      <Form variant="danger" {...form} />
    </Sheet>
  )
}
