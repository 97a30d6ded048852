import {
  DESK_FIELD_LENGTHS,
  PAYMENT_METHOD_LABELS,
  type DeskOrder,
  type PaymentMethod,
} from "#contract/desk"
import type { ReactNode } from "react"
import { chipClass, Choice } from "~/ui/chip"
import { TextField } from "~/ui/text-field"

const METHODS = Object.keys(PAYMENT_METHOD_LABELS) as PaymentMethod[]

/** Money likeliest goes back the way that it last came. */
export function refundMethodOf({ payments }: DeskOrder): PaymentMethod {
  return (
    payments.findLast(({ amount, method }) => amount > 0 && method !== "courier")?.method ?? "cash"
  )
}

export interface TypedMethod {
  method: PaymentMethod
  /** Left out where none is asked for. */
  reference?: string
}

interface MethodFieldsProps extends TypedMethod {
  /** Whether the money can have come from a courier. */
  remitted?: boolean
  onChange: (change: Partial<TypedMethod>) => void
}

export function MethodFields({
  method,
  reference,
  remitted,
  onChange,
}: MethodFieldsProps): ReactNode {
  return (
    <>
      <fieldset>
        <legend className="mb-1.5 text-sm font-medium">Method</legend>
        <div className="flex flex-wrap gap-2">
          {METHODS.filter((each) => remitted || each !== "courier").map((each) => (
            <Choice
              key={each}
              type="radio"
              name="method"
              checked={each === method}
              onChange={() => onChange({ method: each })}
              className={chipClass(each === method)}
            >
              {PAYMENT_METHOD_LABELS[each]}
            </Choice>
          ))}
        </div>
      </fieldset>
      {reference !== undefined && (
        <TextField
          label="Reference"
          placeholder="Optional, as a transaction ID"
          autoComplete="off"
          maxLength={DESK_FIELD_LENGTHS.reference}
          value={reference}
          onText={(reference) => onChange({ reference })}
        />
      )}
    </>
  )
}
