import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS, type SavedVariant } from "#contract/product-form"
import { Input, Select } from "@medusajs/ui"
import type { ReactNode } from "react"
import { Field } from "../parts/field"
import { Toggle } from "../parts/toggle"
import { variantName, type VariantEdit } from "./edits"

interface VariantFieldsProps {
  variant: SavedVariant
  edit: VariantEdit | undefined
  onEdit: (edit: VariantEdit) => void
}

export function VariantFields({ variant, edit, onEdit }: VariantFieldsProps): ReactNode {
  const shown = { ...variant, ...edit }
  return (
    <fieldset className="grid grid-cols-2 gap-3 border-t pt-3">
      <legend className="txt-compact-small-plus pe-2">
        <bdi>{variantName(variant)}</bdi> · {formatRupees(variant.price)}
      </legend>
      <Choice
        label="PTA status"
        labels={PTA_LABELS}
        value={shown.pta_status}
        onChoose={(pta_status) => onEdit({ pta_status })}
      />
      <Choice
        label="Condition"
        labels={CONDITION_LABELS}
        value={shown.condition}
        onChoose={(condition) => onEdit({ condition })}
      />
      <Field label="Warranty">
        {(id) => (
          <Input
            id={id}
            dir="auto"
            maxLength={PRODUCT_FIELD_LENGTHS.warranty}
            value={shown.warranty ?? ""}
            onChange={({ target }) => onEdit({ warranty: target.value || null })}
          />
        )}
      </Field>
      <Field label="Earlier price (Rs.)">
        {(id) => (
          <Input
            id={id}
            inputMode="numeric"
            value={shown.earlier_price ?? ""}
            onChange={({ target }) => onEdit({ earlier_price: target.value })}
          />
        )}
      </Field>
      <Toggle label="Sold out" on={shown.sold_out} onToggle={(sold_out) => onEdit({ sold_out })} />
    </fieldset>
  )
}

interface ChoiceProps<Key extends string> {
  label: string
  labels: Record<Key, string>
  value: Key | null
  onChoose: (value: Key | null) => void
}

// An item of a select can't have an empty value.
const UNSET = "unset"

function Choice<Key extends string>({
  label,
  labels,
  value,
  onChoose,
}: ChoiceProps<Key>): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <Select
          value={value ?? UNSET}
          onValueChange={(key) => onChoose(key === UNSET ? null : (key as Key))}
        >
          <Select.Trigger id={id}>
            <Select.Value />
          </Select.Trigger>
          <Select.Content>
            {Object.entries<string>({ [UNSET]: "Not set", ...labels }).map(([key, words]) => (
              <Select.Item key={key} value={key}>
                {words}
              </Select.Item>
            ))}
          </Select.Content>
        </Select>
      )}
    </Field>
  )
}
