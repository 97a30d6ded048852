import { MAX_PRICE } from "#contract/limits"
import { formatRupees, parseRupees } from "#contract/money"
import type { ReactNode } from "react"
import { RupeeField, type RupeeFieldProps } from "../../rupee-field"
import { useMistake } from "../../use-mistake"

interface AmountFieldProps extends RupeeFieldProps {
  least?: number
  most?: number
}

/** Whole rupees. Unless it is `required`, empty means 0. */
export function AmountField({
  least = 0,
  most = MAX_PRICE,
  ...field
}: AmountFieldProps): ReactNode {
  const amount = field.value === "" && !field.required ? 0 : parseRupees(field.value)
  const tooMuch = amount !== null && amount > most

  function mistake(): string | undefined {
    if (amount === null) return "Type an amount in whole rupees."
    if (amount < least) return `At least ${formatRupees(least)}.`
    if (tooMuch) return `At most ${formatRupees(most)}.`
  }

  return (
    <RupeeField
      inputMode="numeric"
      onFocus={(event) => event.currentTarget.select()}
      {...useMistake(mistake(), tooMuch)}
      {...field}
    />
  )
}
