import type { ReactNode } from "react"
import { Form, type FormProps } from "./form"
import { Sheet, type SheetProps } from "./sheet"

type FormSheetProps = FormProps & Pick<SheetProps, "title" | "guarded" | "onClose">

/** A sheet that holds one form and nothing else. */
export function FormSheet({ title, guarded, onClose, ...form }: FormSheetProps): ReactNode {
  return (
    <Sheet title={title} guarded={guarded} onClose={onClose}>
      <Form {...form} />
    </Sheet>
  )
}
