import { clsx } from "clsx"
import { useId, type ComponentProps, type ReactNode } from "react"

interface ChoiceRowProps extends Omit<ComponentProps<"input">, "className" | "type"> {
  /** Stands at the row's end, as a price does. */
  aside?: ReactNode
}

/** A radio button whose whole row can be tapped. */
export function ChoiceRow({ aside, children, ...input }: ChoiceRowProps): ReactNode {
  return (
    <label
      className={clsx(
        "flex min-h-12 items-center gap-3 rounded-md border px-3.5 py-2 text-sm transition-colors",
        input.checked ? "border-accent bg-accent-soft" : "border-line",
        input.disabled ? "text-muted" : "cursor-pointer",
      )}
    >
      <input type="radio" className="size-4.5 shrink-0 accent-accent" {...input} />
      <span className="min-w-0 grow font-medium">{children}</span>
      <span className="shrink-0 tabular-nums">{aside}</span>
    </label>
  )
}

interface CheckFieldProps {
  label: string
  hint?: string
  checked: boolean
  onCheck: (checked: boolean) => void
}

export function CheckField({ label, hint, checked, onCheck }: CheckFieldProps): ReactNode {
  const hintId = useId()
  return (
    <div>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 py-2.5 font-medium">
        <input
          type="checkbox"
          checked={checked}
          aria-describedby={hint && hintId}
          onChange={(event) => onCheck(event.currentTarget.checked)}
          className="size-5 shrink-0 accent-accent"
        />
        {label}
      </label>
      {hint && (
        <p id={hintId} className="ms-8 -mt-2 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  )
}
