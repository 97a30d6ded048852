import { useEffect, useRef, type ReactNode, type SyntheticEvent } from "react"
import { FormProvider, type FieldValues } from "react-hook-form"
import { t } from "#contract/language"
import { takeFocus } from "~/lib/browser"
import { useSchemaForm, useTextField, type SchemaForm, type TextRules } from "~/lib/form"
import { Button, type ButtonProps } from "./button"
import { Dialog, type DialogProps } from "./dialog"
import { TextField, type TextFieldProps } from "./text-field"

export interface FormProps<Values extends FieldValues = FieldValues> {
  /** Left out where there is only something to confirm. */
  form?: SchemaForm<Values>
  /** The words on its button. */
  action: string
  busyLabel: string
  busy: boolean
  variant?: ButtonProps["variant"]
  /** Given to the box around the button, as to keep it in reach on a long form. */
  barClassName?: string
  onSubmit: (values: Values) => void
  children: ReactNode
}

/** Fields over one button, all disabled while it is busy. */
export function Form<Values extends FieldValues>(props: FormProps<Values>): ReactNode {
  const { action, busyLabel, busy, variant, barClassName, onSubmit, children } = props
  const withoutFields = useSchemaForm<Values>({})
  const form = props.form ?? withoutFields
  const { submitCount } = form.formState
  const element = useRef<HTMLFormElement>(null)
  const submittedFrom = useRef<Element>(null)

  // A control loses the focus as it is disabled.
  useEffect(() => {
    if (!busy && submittedFrom.current instanceof HTMLElement) submittedFrom.current.focus()
  }, [busy])
  useEffect(() => {
    if (!busy && submitCount > 0)
      takeFocus(element.current?.querySelector("[aria-invalid=true]") ?? null)
  }, [busy, submitCount])

  function submit(event: SyntheticEvent): void {
    submittedFrom.current = document.activeElement
    void form.handleSubmit((values) => onSubmit(values))(event)
  }

  return (
    <FormProvider {...form}>
      <form ref={element} method="post" noValidate onSubmit={submit}>
        <fieldset disabled={busy} className="min-w-0 space-y-4">
          {children}
          <div className={barClassName}>
            <Button type="submit" variant={variant} size="large" className="mt-1 w-full">
              {busy ? busyLabel : action}
            </Button>
          </div>
        </fieldset>
      </form>
    </FormProvider>
  )
}

type FormDialogProps<Values extends FieldValues> = FormProps<Values> &
  Pick<DialogProps, "title" | "guarded" | "onClose">

/** A dialog that holds one form and nothing else. */
export function FormDialog<Values extends FieldValues>({
  title,
  guarded,
  onClose,
  ...form
}: FormDialogProps<Values>): ReactNode {
  return (
    <Dialog title={title} guarded={guarded} onClose={onClose}>
      <Form {...form} />
    </Dialog>
  )
}

export interface FieldProps extends Omit<TextFieldProps, "value" | "error" | "onText">, TextRules {
  /** Its path in the form's values. */
  field: string
  /** Shown in place of the schema's words, which are written for programs too. */
  errorText?: string
}

/** A text field of the `Form` around it. */
export function Field(props: FieldProps): ReactNode {
  const { field, errorText, rule, checkOnBlur, isFinal, ...input } = props
  const { error, ...bound } = useTextField(field, { rule, checkOnBlur, isFinal })
  return <TextField {...bound} {...input} error={error && (errorText ?? error)} />
}

/** `username` is what a password manager files a password under. */
export function EmailField({ autoComplete = "username" }: { autoComplete?: string }): ReactNode {
  return (
    <Field
      field="email"
      label={t("Email")}
      type="email"
      required
      dir="ltr"
      autoComplete={autoComplete}
      autoCapitalize="none"
      spellCheck={false}
      errorText={t("Enter an email address, like name@example.com.")}
    />
  )
}
