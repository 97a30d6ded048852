import { clsx } from "clsx"
import { useId, type AllHTMLAttributes, type ReactNode, type Ref } from "react"
import { t } from "#contract/language"

type Control = HTMLInputElement | HTMLTextAreaElement

export interface TextFieldProps extends Omit<AllHTMLAttributes<Control>, "onChange"> {
  label: string
  /** For a field that its place or its placeholder explains. */
  labelHidden?: boolean
  /** Stands under the field until an error takes its place. */
  hint?: string
  error?: string
  inputRef?: Ref<HTMLInputElement>
  onText?: (text: string) => void
}

/** A labelled input, or a text area when it is given `rows`. */
export function TextField(props: TextFieldProps): ReactNode {
  const { label, labelHidden, hint, error, inputRef, onText, className, ...attributes } = props
  const id = useId()
  const control: AllHTMLAttributes<Control> = {
    id,
    dir: "auto",
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error ? `${id}-error` : hint && `${id}-hint`,
    className: clsx(
      "block min-h-12 w-full rounded-md border px-3.5 py-2.5",
      !labelHidden && "mt-1.5",
      attributes.readOnly ? "bg-surface border-surface" : "bg-white disabled:text-muted",
      error ? "border-danger" : !attributes.readOnly && "border-line-strong",
    ),
    onChange: (event) => onText?.(event.currentTarget.value),
    ...attributes,
  }
  return (
    <div className={className}>
      <label htmlFor={id} className={labelHidden ? "sr-only" : "text-sm font-medium"}>
        {label}
      </label>
      {attributes.rows ? <textarea {...control} /> : <input ref={inputRef} {...control} />}
      {hint && !error && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-danger">
          {t(error)}
        </p>
      )}
    </div>
  )
}
