import { DESK_FIELD_LENGTHS } from "#contract/desk"
import type { ReactNode } from "react"
import { CheckField } from "~/ui/check-field"
import { TextField } from "~/ui/text-field"
import { AmountField } from "./amount-field"
import { FieldGroup } from "./field-group"
import { LineFields } from "./line-fields"
import { ProductPicker } from "./product-picker"
import { subtotalOf, withLine, type TypedTerms } from "./terms"

interface TermsFieldsProps {
  terms: TypedTerms
  /** Leaves out the choice of delivery. */
  atCounter?: boolean
  onChange: (change: Partial<TypedTerms>) => void
}

export function TermsFields({ terms, atCounter, onChange }: TermsFieldsProps): ReactNode {
  const { lines, pickup } = terms
  return (
    <>
      <FieldGroup title="Items">
        <LineFields lines={lines} onChange={(lines) => onChange({ lines })} />
        <ProductPicker
          lines={lines}
          onPick={(line) => onChange({ lines: withLine(lines, line) })}
        />
      </FieldGroup>
      <FieldGroup title="Charges">
        <div className="grid grid-cols-2 gap-3">
          <AmountField
            label="Discount or trade-in"
            placeholder="0"
            most={subtotalOf(terms)}
            value={terms.discount}
            onText={(discount) => onChange({ discount })}
          />
          {!pickup && (
            <AmountField
              label="Delivery charge"
              placeholder="0"
              value={terms.delivery_charge}
              onText={(delivery_charge) => onChange({ delivery_charge })}
            />
          )}
        </div>
        {terms.discount && (
          <TextField
            label="What it is for (the customer sees this)"
            placeholder="Trade-in: Galaxy A32"
            maxLength={DESK_FIELD_LENGTHS.discount_label}
            value={terms.discount_label}
            onText={(discount_label) => onChange({ discount_label })}
          />
        )}
        {!atCounter && (
          <CheckField
            label="Picked up at the shop"
            checked={pickup}
            onCheck={(pickup) => onChange({ pickup })}
          />
        )}
      </FieldGroup>
    </>
  )
}
