import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { Form, type FormProps } from "~/ui/form"

interface StepFormProps extends Omit<FormProps, "busyLabel"> {
  /** The way to another step, under the button. */
  other: { question: string; label: string; onClick: () => void }
}

export function StepForm({ other, ...form }: StepFormProps): ReactNode {
  return (
    <>
      <Form busyLabel="Please wait..." {...form} />
      <p className="mt-2 -mb-2 text-center text-sm text-muted">
        {other.question}
        <Button variant="ghost" size="compact" disabled={form.busy} onClick={other.onClick}>
          {other.label}
        </Button>
      </p>
    </>
  )
}
