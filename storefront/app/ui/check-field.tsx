import { useId, type ReactNode } from "react"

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
