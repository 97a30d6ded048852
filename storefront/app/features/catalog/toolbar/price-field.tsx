import { MAX_PRICE } from "#contract/limits"
import type { ReactNode } from "react"
import { wholeNumber } from "../filters"

interface PriceFieldProps {
  label: string
  value: number | undefined
  /** The list's own lowest or highest price. */
  hint: number | undefined
  onChange: (value: number | undefined) => void
}

export function PriceField({ label, value, hint, onChange }: PriceFieldProps): ReactNode {
  return (
    <label className="min-w-0 flex-1 text-xs text-muted">
      {label} (Rs.)
      <input
        inputMode="numeric"
        autoComplete="off"
        value={value ?? ""}
        placeholder={hint?.toLocaleString("en-US")}
        onChange={(event) =>
          onChange(wholeNumber(event.target.value.replace(/\D/g, ""), MAX_PRICE))
        }
        className="mt-1 h-11 w-full rounded-md border border-line-strong px-3 text-base text-ink tabular-nums"
      />
    </label>
  )
}
