import { useId, type ReactNode } from "react"
import { chipClass, Choice } from "~/ui/chip"

interface ChipChoicesProps<Value extends string> {
  legend: string
  /** The words for each value. */
  choices: Partial<Record<Value, string>>
  value: Value
  onChoose: (value: Value) => void
}

export function ChipChoices<Value extends string>({
  legend,
  choices,
  value,
  onChoose,
}: ChipChoicesProps<Value>): ReactNode {
  const name = useId()
  return (
    <fieldset>
      <legend className="mb-1.5 text-sm font-medium">{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {(Object.keys(choices) as Value[]).map((each) => (
          <Choice
            key={each}
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChoose(each)}
            className={chipClass(each === value)}
          >
            {choices[each]}
          </Choice>
        ))}
      </div>
    </fieldset>
  )
}
