import type { CustomerDetails } from "#contract/checkout"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import type { ReactNode } from "react"
import { TextField, type TextFieldProps } from "~/ui/text-field"

const FIELDS: Record<keyof CustomerDetails, TextFieldProps> = {
  name: { label: "Name", autoComplete: "name" },
  phone: {
    label: "Phone",
    autoComplete: "tel",
    type: "tel",
    dir: "ltr",
    placeholder: "0300 1234567",
  },
  city: { label: "City", autoComplete: "address-level2", className: "sm:col-span-2" },
  address: {
    label: "Address",
    autoComplete: "street-address",
    rows: 2,
    className: "sm:col-span-2",
  },
  note: { label: "Note", rows: 2, className: "sm:col-span-2" },
}

interface DetailFieldProps extends Partial<TextFieldProps> {
  name: keyof CustomerDetails
}

/** One of a shopper's details, asked for the same way in the checkout and in the profile. */
export function DetailField({ name, ...field }: DetailFieldProps): ReactNode {
  return (
    <TextField {...FIELDS[name]} name={name} maxLength={CUSTOMER_FIELD_LENGTHS[name]} {...field} />
  )
}
