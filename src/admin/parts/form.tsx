import { Alert, Button, Drawer, Label, Switch } from "@medusajs/ui"
import {
  useId,
  useRef,
  type ChangeEvent,
  type ComponentProps,
  type ReactNode,
  type SyntheticEvent,
} from "react"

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

interface FieldProps {
  label: string
  /** Makes the control, which takes this id. */
  children: (id: string) => ReactNode
}

export function Field({ label, children }: FieldProps): ReactNode {
  const id = useId()
  return (
    <div className="flex min-w-0 flex-col gap-y-1.5">
      <Label htmlFor={id} size="small" weight="plus">
        {label}
      </Label>
      {children(id)}
    </div>
  )
}

interface ToggleProps {
  label: string
  on: boolean
  onToggle: (on: boolean) => void
}

export function Toggle({ label, on, onToggle }: ToggleProps): ReactNode {
  return (
    <Label size="small" weight="plus" className="flex items-center gap-2">
      <Switch checked={on} onCheckedChange={onToggle} />
      {label}
    </Label>
  )
}

interface PictureButtonProps extends ComponentProps<typeof Button> {
  onFile: (file: File) => void
}

export function PictureButton({ onFile, ...button }: PictureButtonProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    // Otherwise the same file, chosen again after a failure, would be no change.
    target.value = ""
    if (file) onFile(file)
  }

  return (
    <>
      <input ref={chooser} hidden type="file" accept="image/*" onChange={choose} />
      <Button
        type="button"
        size="small"
        variant="secondary"
        {...button}
        onClick={() => chooser.current?.click()}
      />
    </>
  )
}
