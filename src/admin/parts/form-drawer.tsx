import { Alert, Button, Drawer } from "@medusajs/ui"
import type { ReactNode, SyntheticEvent } from "react"

interface FormDrawerProps {
  title: string
  busy: boolean
  refusal: string | undefined
  onSave: () => void
  onClose: () => void
  children: ReactNode
}

export function FormDrawer(props: FormDrawerProps): ReactNode {
  const { title, busy, refusal, onSave, onClose, children } = props

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    onSave()
  }

  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content
        aria-describedby={undefined}
        // A stray click outside would lose what was typed.
        onInteractOutside={(event) => event.preventDefault()}
      >
        <Drawer.Header>
          <Drawer.Title>{title}</Drawer.Title>
        </Drawer.Header>
        <form className="flex min-h-0 flex-1 flex-col" onSubmit={submit}>
          <Drawer.Body className="flex flex-col gap-y-6 overflow-y-auto">{children}</Drawer.Body>
          {refusal && (
            <Alert role="alert" variant="error" className="mx-6 my-3">
              {refusal}
            </Alert>
          )}
          <Drawer.Footer>
            <Button type="button" size="small" variant="secondary" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" size="small" isLoading={busy}>
              Save
            </Button>
          </Drawer.Footer>
        </form>
      </Drawer.Content>
    </Drawer>
  )
}
