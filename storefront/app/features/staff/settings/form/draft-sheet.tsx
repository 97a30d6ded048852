import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { Form } from "~/ui/form"
import { Sheet } from "~/ui/sheet"

interface DraftSheetProps {
  title: string
  changed: boolean
  busy: boolean
  onSave: () => void
  onDiscard: () => void
  onClose: () => void
  /** Goes under the buttons. */
  after?: ReactNode
  children: ReactNode
}

export function DraftSheet(props: DraftSheetProps): ReactNode {
  const { title, changed, busy, onSave, onDiscard, onClose, after, children } = props
  function cancel(): void {
    onDiscard()
    onClose()
  }
  return (
    <Sheet title={title} guarded={changed} onClose={onClose}>
      <Form action="Save" busyLabel="Saving..." busy={busy} onSubmit={onSave}>
        {children}
      </Form>
      {/* Always there, so that the fields don't move under the thumb at the first letter. */}
      <div className="mt-2 -mb-2 flex justify-evenly">
        <Button variant="ghost" disabled={busy} onClick={cancel}>
          {changed ? "Discard Changes" : "Cancel"}
        </Button>
        {after}
      </div>
    </Sheet>
  )
}
