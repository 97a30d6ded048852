import { useEffect, useRef, type ReactNode, type SyntheticEvent } from "react"
import { Button, type ButtonProps } from "./button"

export interface FormProps {
  /** The words on its button. */
  action: string
  busyLabel: string
  busy: boolean
  variant?: ButtonProps["variant"]
  /** Given to the box around the button, as to keep it in reach on a long form. */
  barClassName?: string
  onSubmit: () => void
  children: ReactNode
}

/** Fields over one button, all disabled while it is busy. */
export function Form(props: FormProps): ReactNode {
  const { action, busyLabel, busy, variant, barClassName, onSubmit, children } = props
  const submittedFrom = useRef<Element>(null)

  // A control loses the focus as it is disabled.
  useEffect(() => {
    if (!busy && submittedFrom.current instanceof HTMLElement) submittedFrom.current.focus()
  }, [busy])

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    submittedFrom.current = document.activeElement
    onSubmit()
  }

  return (
    <form method="post" onSubmit={submit} onInvalid={focusFirstMistake}>
      <fieldset disabled={busy} className="min-w-0 space-y-4">
        {children}
        <div className={barClassName}>
          <Button type="submit" variant={variant} size="large" className="mt-1 w-full">
            {busy ? busyLabel : action}
          </Button>
        </div>
      </fieldset>
    </form>
  )
}

/** Takes the place of the browser's own bubble: each field words its own mistake. */
function focusFirstMistake(event: SyntheticEvent<HTMLFormElement>): void {
  event.preventDefault()
  event.currentTarget.querySelector<HTMLElement>("input:invalid, textarea:invalid")?.focus()
}
