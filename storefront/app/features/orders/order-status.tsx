import { clsx } from "clsx"
import {
  Check,
  CircleCheck,
  CircleX,
  Clock,
  PackageCheck,
  Truck,
  X,
  type LucideIcon,
} from "lucide-react"
import type { ComponentProps, ReactNode } from "react"
import { PAYMENT_METHOD_LABELS, type PaymentMethod } from "#contract/desk"
import { t } from "#contract/language"
import { turnOf, type ChatOrder, type OrderStatus } from "#contract/order"
import { formatShopTime } from "#contract/time"
import { Parcel } from "~/entities/order/sold-lines"
import { statusWords } from "~/entities/order/status-words"
import { Rupees } from "~/entities/order/totals"
import { Notice } from "~/ui/notice"
import { Panel } from "~/ui/panel"

const LOOKS: Record<
  OrderStatus,
  { icon: LucideIcon; tone: ComponentProps<typeof Notice>["tone"] }
> = {
  new: { icon: Clock, tone: "info" },
  confirmed: { icon: CircleCheck, tone: "success" },
  dispatched: { icon: Truck, tone: "success" },
  delivered: { icon: PackageCheck, tone: "success" },
  cancelled: { icon: CircleX, tone: "warning" },
}

export function StatusNotice({ order }: { order: ChatOrder }): ReactNode {
  const turn = turnOf(order, order.items)
  const { headline, meaning } = statusWords(order.status, order.pickup, turn)
  return (
    <div className="print:hidden">
      <Notice role="status" title={headline} {...LOOKS[turn ? "cancelled" : order.status]}>
        {meaning}
      </Notice>
    </div>
  )
}

export function StatusPanel({ order }: { order: ChatOrder }): ReactNode {
  return (
    <Panel title={t("Status")} className="print:hidden">
      <ol className="text-sm">
        {orderSteps(order).map(({ name, amount, how, at, cancels }, place) => (
          <li key={place} className="group relative flex gap-3 pb-5 last:pb-0">
            <span className="absolute inset-y-0 start-2.5 w-px bg-line group-last:hidden" />
            <span
              className={clsx(
                "relative grid size-5 shrink-0 place-items-center rounded-full text-white",
                at ? "bg-ink" : "border border-line-strong bg-white",
              )}
            >
              {at &&
                (cancels ? (
                  <X className="size-3" strokeWidth={3} />
                ) : (
                  <Check className="size-3" strokeWidth={3} />
                ))}
            </span>
            <div className="grow justify-between gap-3 sm:flex">
              <span className={clsx("block", at ? "font-semibold" : "text-muted")}>
                {name} {amount && <Rupees amount={amount} />}
                {how && <span className="font-normal text-muted"> · {how}</span>}
              </span>
              {at ? (
                <time dateTime={at} className="shrink-0 text-muted tabular-nums">
                  {formatShopTime(at)}
                </time>
              ) : (
                <span className="sr-only">{t("Still to come")}</span>
              )}
            </div>
          </li>
        ))}
      </ol>
      <Parcel order={order} />
      <p className="mt-4 text-xs text-muted">
        {t("Times are Pakistan time. Keep this page’s link to follow your order.")}
      </p>
    </Panel>
  )
}

export interface OrderStep {
  name: string
  amount?: number
  how?: string
  /** `null` for a step that is still to come. */
  at: string | null
  cancels?: boolean
}

function describeMethod(method: PaymentMethod): string | undefined {
  // To the shopper, what the courier has passed on is what they paid at the door.
  if (method === "courier") return t("On delivery")
  return method === "other" ? undefined : t(PAYMENT_METHOD_LABELS[method])
}

const COURSE: OrderStatus[] = ["new", "confirmed", "dispatched", "delivered"]

/** What has happened to the order and its money, then what is still to come. */
export function orderSteps(order: ChatOrder): OrderStep[] {
  const { status, pickup, return_times } = order
  const allBack = turnOf(order, order.items) === "returned"
  const past = [
    ...order.history.map(({ status, at }) => ({
      name: statusWords(status, pickup).step,
      at,
      cancels: status === "cancelled",
    })),
    ...return_times.map((at, place) => ({
      name: allBack && place === return_times.length - 1 ? t("Returned") : t("Partly returned"),
      at,
    })),
    ...order.transfers.map(({ amount, method, at }) => ({
      name: amount < 0 ? t("Refunded") : t("Paid"),
      amount: Math.abs(amount),
      how: describeMethod(method),
      at,
    })),
  ].sort((a, b) => a.at.localeCompare(b.at))
  const ahead = status === "cancelled" ? [] : COURSE.slice(COURSE.indexOf(status) + 1)
  return [...past, ...ahead.map((next) => ({ name: statusWords(next, pickup).step, at: null }))]
}
