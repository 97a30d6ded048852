import { formatRupees } from "#contract/money"
import { useId, type ReactNode } from "react"
import { ChoiceRow } from "~/ui/choice-row"

export type Answers<Value> = [value: Value, label: string, consequence: string][]

interface ChoicesProps<Value> {
  question: string
  answers: Answers<Value>
  value: Value
  onChoose: (value: Value) => void
}

/** A question whose every answer says what it will do. */
export function Choices<Value>({
  question,
  answers,
  value,
  onChoose,
}: ChoicesProps<Value>): ReactNode {
  const name = useId()
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-sm font-medium">{question}</legend>
      {answers.map(([each, label, consequence]) => (
        <ChoiceRow key={label} name={name} checked={each === value} onChange={() => onChoose(each)}>
          {label}
          <span className="block font-normal text-muted">{consequence}</span>
        </ChoiceRow>
      ))}
    </fieldset>
  )
}

interface RestChoicesProps {
  /** What the shop owes and is not paying back now. */
  rest: number
  keeps: boolean
  onChoose: (keeps: boolean) => void
}

export function RestChoices({ rest, keeps, onChoose }: RestChoicesProps): ReactNode {
  return (
    <Choices
      question={`And the other ${formatRupees(rest)}?`}
      answers={[
        [false, "We will pay it back later", "It stays owed to the customer."],
        [true, "The shop keeps it", "As a deduction. Nothing stays owed."],
      ]}
      value={keeps}
      onChoose={onChoose}
    />
  )
}
