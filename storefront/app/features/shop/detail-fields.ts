import type { CustomerDetails } from "#contract/checkout"
import type { TextFieldProps } from "~/ui/text-field"

/** How the checkout and the profile ask for each of a shopper's details. */
export const DETAIL_FIELDS: Record<keyof CustomerDetails, Omit<TextFieldProps, "onText">> = {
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
