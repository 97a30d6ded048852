import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import type { ReactNode } from "react"
import { TextField } from "~/ui/text-field"
import type { DraftProps } from "./draft-props"

export function DescriptionField({ draft, edit }: DraftProps): ReactNode {
  return (
    <TextField
      label="Description"
      placeholder="Each line becomes a bullet"
      rows={5}
      value={draft.description}
      maxLength={PRODUCT_FIELD_LENGTHS.description}
      onText={(description) => edit((old) => ({ ...old, description }))}
    />
  )
}

export function NotesField({ draft, edit }: DraftProps): ReactNode {
  return (
    <TextField
      label="Additional Notes"
      placeholder="Battery health, marks, what is in the box"
      hint="Shoppers see these only on a used phone, or on a product without choices."
      rows={3}
      value={draft.notes}
      maxLength={PRODUCT_FIELD_LENGTHS.notes}
      onText={(notes) => edit((old) => ({ ...old, notes }))}
    />
  )
}
