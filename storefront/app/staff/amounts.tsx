import { useState, type ReactNode } from "react"
import { PAYMENT_METHOD_LABELS, type PaymentMethod } from "#contract/desk"
import { MAX_PRICE } from "#contract/limits"
import { formatRupees, parseRupees } from "#contract/money"
import { PRODUCT_MESSAGES } from "#contract/product-form"
import { earlierPriceProblem, priceProblem, stockProblem } from "#contract/product-rules"
import { shopDay } from "#contract/time"
import { useField, useTextField } from "~/lib/form"
import { Field } from "~/ui/form"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import { ChipChoices } from "./chip-choices"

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

export function rupeesIn(typed: string): number {
  return parseRupees(typed) ?? 0
}

interface AmountFieldProps extends TextFieldProps {
  field: string
  least?: number
  most?: number
}

/** Whole rupees. Unless it is `required`, empty means 0. */
export function AmountField({
  field,
  least = 0,
  most = MAX_PRICE,
  ...input
}: AmountFieldProps): ReactNode {
  function rule(text: string): string | undefined {
    const amount = text === "" && !input.required ? 0 : parseRupees(text)
    if (amount === null) return "Type an amount in whole rupees."
    if (amount < least) return `At least ${formatRupees(least)}.`
    if (amount > most) return `At most ${formatRupees(most)}.`
  }
  const isFinal = (text: string): boolean => rupeesIn(text) > most
  const bound = useTextField(field, { rule, isFinal, checkOnBlur: true })
  return (
    <RupeeField
      inputMode="numeric"
      onFocus={(event) => event.currentTarget.select()}
      {...input}
      {...bound}
    />
  )
}

const { courier, trade_in, ...direct } = PAYMENT_METHOD_LABELS

interface MethodChoiceProps {
  field?: string
  legend?: string
  /** Whether the money can have come from a courier. */
  remitted?: boolean
}

export function MethodChoice({
  field = "method",
  legend = "Method",
  remitted,
}: MethodChoiceProps): ReactNode {
  const { value, onChange } = useField<PaymentMethod>(field)
  return (
    <ChipChoices<PaymentMethod>
      legend={legend}
      choices={remitted ? { ...direct, courier } : direct}
      value={value}
      onChoose={onChange}
    />
  )
}

/** Empty for today. */
export function EarlierDayField(): ReactNode {
  return (
    <Field field="day" type="date" label="Day, if not today" max={shopDay(useState(Date.now)[0])} />
  )
}
