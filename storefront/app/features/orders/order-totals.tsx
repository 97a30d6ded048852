import { formatRupees } from "#contract/money"
import type { Totals } from "#contract/order"
import { clsx } from "clsx"
import type { ReactNode } from "react"

interface OrderTotalsProps {
  totals: Totals
  pickup?: boolean
  discount?: number
}

export function OrderTotals({ totals, pickup, discount = 0 }: OrderTotalsProps): ReactNode {
  return (
    <dl className="space-y-2 text-sm tabular-nums">
      <Row name="Subtotal" value={formatRupees(totals.subtotal)} />
      {discount > 0 && <Row name="Discount" value={`− ${formatRupees(discount)}`} />}
      <Row name={pickup ? "Pickup" : "Delivery"} value={describeCharge(totals.delivery_charge)} />
      <Row name="Total" value={formatRupees(totals.total)} last />
    </dl>
  )
}

export function describeCharge(charge: number): string {
  return charge === 0 ? "Free" : formatRupees(charge)
}

function Row({ name, value, last }: { name: string; value: string; last?: boolean }): ReactNode {
  return (
    <div className={clsx("flex justify-between gap-4", last && "pt-1 text-lg font-semibold")}>
      <dt className={last ? undefined : "text-muted"}>{name}</dt>
      <dd>{value}</dd>
    </div>
  )
}
