import { ChevronDown } from "lucide-react"
import { useId, type ComponentProps, type ReactNode } from "react"

interface SelectFieldProps<Value> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  label: string
  labelHidden?: boolean
  value: Value
  /** Each choice's value and words. */
  choices: (readonly [Value, string])[]
  onChoose: (value: Value) => void
}

/** The browser's own list, which on a phone is the one that its owner knows. */
export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactNode {
  const { label, labelHidden, choices, onChoose, className, ...select } = props
  const id = useId()
  return (
    <div className={className}>
      <label htmlFor={id} className={labelHidden ? "sr-only" : "text-sm font-medium"}>
        {label}
      </label>
      <div className="relative mt-1.5">
        <select
          id={id}
          {...select}
          onChange={(event) => onChoose(event.currentTarget.value as Value)}
          className="block min-h-12 w-full appearance-none truncate rounded-md border border-line-strong bg-white ps-3.5 pe-9 disabled:text-muted"
        >
          {choices.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute end-3 top-4 size-4 text-muted" />
      </div>
    </div>
  )
}
