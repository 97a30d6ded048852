import type { ReactNode } from "react"
import type { FieldValues } from "react-hook-form"
import { t } from "#contract/language"
import type { OpenLogin } from "~/entities/session/account"
import { Button } from "~/ui/button"
import { Form, type FormProps } from "~/ui/form"

export interface StepProps {
  email?: string
  goTo: OpenLogin
  dismissThen: (next: () => void) => void
}

interface StepFormProps<Values extends FieldValues> extends Omit<FormProps<Values>, "busyLabel"> {
  /** The way to another step, under the button. */
  other: { question: string; label: string; onClick: () => void }
}

export function StepForm<Values extends FieldValues>({
  other,
  ...form
}: StepFormProps<Values>): ReactNode {
  return (
    <>
      <Form busyLabel={t("Please wait...")} {...form} />
      <p className="mt-2 -mb-2 text-center text-sm text-muted">
        {other.question}
        <Button variant="ghost" size="compact" disabled={form.busy} onClick={other.onClick}>
          {other.label}
        </Button>
      </p>
    </>
  )
}
