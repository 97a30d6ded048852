import { formatRupees } from "#contract/money"
import type { Variant } from "#contract/product"
import { clsx } from "clsx"
import type { ReactNode } from "react"

export function Saving({ variant, className }: { variant: Variant; className: string }): ReactNode {
  if (!variant.earlier_price) return null
  return (
    <p className={clsx("flex flex-wrap gap-x-2 tabular-nums", className)}>
      <span className="sr-only">Was</span>
      <s className="text-muted">{formatRupees(variant.earlier_price)}</s>
      <span className="font-medium text-success">
        {`Save ${formatRupees(variant.earlier_price - variant.price)}`}
      </span>
    </p>
  )
}
