import { useState, type ReactNode } from "react"
import { parseRupees } from "#contract/money"
import { PRODUCT_MESSAGES } from "#contract/product-form"
import { earlierPriceProblem, priceProblem, stockProblem } from "#contract/product-rules"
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
    // A comma typed out of habit is no error.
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

export function wholeNumberIn(typed: string): number | null {
  return parseRupees(typed.replace(/\.$/, ""))
}

export type FieldError = string | undefined

const numberIn = (typed: string): number | null => (typed ? (wholeNumberIn(typed) ?? NaN) : null)

export function priceError(typed: string): FieldError {
  return priceProblem(numberIn(typed) ?? 0)
}

export function earlierPriceError(typed: string): FieldError {
  return earlierPriceProblem(numberIn(typed))
}

export function stockError(typed: string): FieldError {
  return stockProblem(numberIn(typed.trim()))
}
