import { useId, type ReactNode } from "react"
import { useWatch } from "react-hook-form"
import { DESK_FIELD_LENGTHS, type DeskOrder, type PaymentMethod } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { normalizePhone, PHONE_MESSAGE } from "#contract/phone"
import { detailProps, type DetailName } from "~/entities/order/customer-details"
import { useTextField, type TextRules } from "~/lib/form"
import { MethodChoice } from "~/staff/amounts"
import { chipClass } from "~/ui/chip"
import { ChoiceRow } from "~/ui/choices"
import { Field } from "~/ui/form"
import { TextField } from "~/ui/text-field"

interface CustomerFieldsProps {
  asked: DetailName[]
  /** Makes a phone and an address required. */
  byCourier?: boolean
}

export function CustomerFields({ asked, byCourier }: CustomerFieldsProps): ReactNode {
  const rules: Partial<Record<DetailName, TextRules>> = {
    phone: {
      checkOnBlur: true,
      rule: (text) =>
        text.trim()
          ? !normalizePhone(text) && PHONE_MESSAGE
          : byCourier && "A courier needs a phone number.",
    },
    address: { rule: (text) => byCourier && !text.trim() && "A courier needs an address." },
  }
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {asked.map((name) => (
        <Field
          key={name}
          field={`customer.${name}`}
          {...detailProps(name)}
          // The browser would offer the staff member's own.
          autoComplete="off"
          {...rules[name]}
        />
      ))}
    </div>
  )
}

/** Money likeliest goes back the way that it last came. */
export function refundMethodOf({ payments }: DeskOrder): PaymentMethod {
  return (
    [...payments]
      .reverse()
      .find(({ amount, method }) => amount > 0 && method !== "courier" && method !== "trade_in")
      ?.method ?? "cash"
  )
}

export interface TypedMethod {
  method: PaymentMethod
  /** Left out where none is asked for. */
  reference?: string
}

interface MethodFieldsProps {
  /** Whether the money can have come from a courier. */
  remitted?: boolean
}

export function MethodFields({ remitted }: MethodFieldsProps): ReactNode {
  const reference: unknown = useWatch({ name: "reference" })

  return (
    <>
      <MethodChoice remitted={remitted} />
      {reference !== undefined && (
        <Field
          field="reference"
          label="Reference"
          placeholder="Optional, as a transaction ID"
          autoComplete="off"
          maxLength={DESK_FIELD_LENGTHS.reference}
        />
      )}
    </>
  )
}

interface ReasonFieldProps {
  /** Each fills the field with one tap. */
  usual: string[]
  required?: boolean
}

export function ReasonField({ usual, required }: ReasonFieldProps): ReactNode {
  const field = useTextField("reason", {
    rule: (text) => required && !text.trim() && "Choose or type a reason.",
  })
  return (
    <div>
      <TextField
        label="Reason"
        placeholder="Only staff see this"
        autoComplete="off"
        maxLength={DESK_FIELD_LENGTHS.reason}
        required={required}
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

export function FieldGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0 pb-2">
      <legend className="mb-2 font-semibold">{title}</legend>
      <div className="space-y-3">{children}</div>
    </fieldset>
  )
}
