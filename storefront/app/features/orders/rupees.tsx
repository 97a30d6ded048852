import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"

/** An amount within a sentence, which must not break after its `Rs.`. */
export function Rupees({ amount }: { amount: number }): ReactNode {
  return <span className="whitespace-nowrap">{formatRupees(amount)}</span>
}
