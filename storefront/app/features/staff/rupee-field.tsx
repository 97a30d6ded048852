import { parseRupees } from "#contract/money"
import { PRODUCT_MESSAGES } from "#contract/product-form"
import { useState, type ReactNode } from "react"
import { TextField, type TextFieldProps } from "~/ui/text-field"

export interface RupeeFieldProps extends TextFieldProps {
  value: string
  onText: (text: string) => void
}

/** Holds digits and one decimal point. A pasted `Rs. 45,000/-` becomes its digits. */
export function RupeeField({ onText, error, ...field }: RupeeFieldProps): ReactNode {
  const [refused, setRefused] = useState(false)

  function take(typed: string): void {
    const text = /^(\d+\.?\d*)?$/.test(typed) ? typed : parseRupees(typed)?.toString()
    // A comma typed out of habit is no mistake.
    setRefused(text === undefined && !/^\d+,$/.test(typed))
    if (text !== undefined) onText(text)
  }

  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      dir="ltr"
      {...field}
      error={refused ? PRODUCT_MESSAGES.priceNotANumber : error}
      onText={take}
    />
  )
}
