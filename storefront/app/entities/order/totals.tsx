import { clsx } from "clsx"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { ChatOrder, Totals } from "#contract/order"

interface OrderTotalsProps {
  totals: Totals & Partial<Pick<ChatOrder, "discount" | "discount_label" | "returns" | "fees">>
  pickup?: boolean
  /** More rows, under the total. */
  children?: ReactNode
}

export function OrderTotals({ totals, pickup, children }: OrderTotalsProps): ReactNode {
  const { discount = 0, discount_label, returns = 0, fees = 0 } = totals
  return (
    <dl className="space-y-2 text-sm">
      <Row name={t("Subtotal")} value={formatRupees(totals.subtotal)} />
      {discount > 0 && <Row name={discount_label ?? t("Discount")} value={takenOff(discount)} />}
      {returns > 0 && <Row name={t("Returns")} value={takenOff(returns)} />}
      <Row
        name={pickup ? t("Pickup") : t("Delivery")}
        value={describeCharge(totals.delivery_charge)}
      />
      {fees > 0 && <Row name={t("Other charges")} value={formatRupees(fees)} />}
      <Row name={t("Total")} value={formatRupees(totals.total)} strong />
      {children}
    </dl>
  )
}

/** A recorded order's totals, with what has been paid and what is left. */
export function OrderBalance({ order }: { order: ChatOrder }): ReactNode {
  const { status, total, fees, written_off, paid, refunded, balance } = order
  const kept = status === "cancelled" ? total - written_off : 0
  const totals = { ...order, total: total - kept, fees: fees - kept }
  return (
    <div className="mt-4 break-inside-avoid border-t border-line pt-4">
      <OrderTotals totals={totals} pickup={order.pickup}>
        {written_off > 0 && <Row name={t("Not charged")} value={takenOff(written_off)} />}
        {kept > 0 && <Row name={t("Kept by the shop")} value={formatRupees(kept)} />}
        <Row name={t("Paid")} value={formatRupees(paid + refunded)} />
        {refunded > 0 && <Row name={t("Refunded")} value={formatRupees(refunded)} />}
        <Row
          name={balance < 0 ? t("Refund due") : t("Balance due")}
          value={formatRupees(Math.abs(balance))}
          strong={balance !== 0}
        />
      </OrderTotals>
    </div>
  )
}

export function describeCharge(charge: number): string {
  return charge === 0 ? t("Free") : formatRupees(charge)
}

export function takenOff(amount: number): string {
  return `− ${formatRupees(amount)}`
}

function Row(props: { name: string; value: string; strong?: boolean }): ReactNode {
  const { name, value, strong } = props
  return (
    <div className={clsx("flex justify-between gap-4", strong && "pt-1 text-lg font-semibold")}>
      <dt dir="auto" className={clsx("min-w-0", !strong && "text-muted")}>
        {name}
      </dt>
      <dd className="shrink-0 tabular-nums">{value}</dd>
    </div>
  )
}

/** An amount within a sentence, which must not break after its `Rs.`. */
export function Rupees({ amount }: { amount: number }): ReactNode {
  return <span className="whitespace-nowrap">{formatRupees(amount)}</span>
}
