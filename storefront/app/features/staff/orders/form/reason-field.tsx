import { DESK_FIELD_LENGTHS } from "#contract/desk"
import type { ReactNode } from "react"
import { chipClass } from "~/ui/chip"
import { TextField } from "~/ui/text-field"
import { useMistake } from "../../use-mistake"

interface ReasonFieldProps {
  /** Each fills the field with one tap. */
  usual: string[]
  required?: boolean
  value: string
  onText: (text: string) => void
}

export function ReasonField({ usual, ...field }: ReasonFieldProps): ReactNode {
  const lacking = field.required && !field.value.trim()
  // Leaving it empty for one of the usual reasons is no mistake.
  const { onBlur, ...check } = useMistake(lacking ? "Choose or type a reason." : undefined)
  return (
    <div>
      <TextField
        label="Reason"
        placeholder="Only staff see this"
        autoComplete="off"
        maxLength={DESK_FIELD_LENGTHS.reason}
        {...check}
        {...field}
      />
      <div className="mt-2 flex flex-wrap gap-2">
        {usual.map((reason) => (
          <button
            key={reason}
            type="button"
            className={chipClass(reason === field.value)}
            onClick={() => field.onText(reason)}
          >
            {reason}
          </button>
        ))}
      </div>
    </div>
  )
}
