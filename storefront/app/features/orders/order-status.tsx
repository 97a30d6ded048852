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
import { t } from "#contract/language"
import { turnOf, type ChatOrder, type OrderStatus } from "#contract/order"
import { formatShopTime } from "#contract/time"
import { Parcel } from "~/entities/order/sold-lines"
import { statusWords } from "~/entities/order/status-words"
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
        {orderSteps(order).map(({ status, at }) => (
          <li key={`${status} ${at}`} className="group relative flex gap-3 pb-5 last:pb-0">
            <span className="absolute inset-y-0 start-2.5 w-px bg-line group-last:hidden" />
            <span
              className={clsx(
                "relative grid size-5 shrink-0 place-items-center rounded-full text-white",
                at ? "bg-ink" : "border border-line-strong bg-white",
              )}
            >
              {at &&
                (status === "cancelled" ? (
                  <X className="size-3" strokeWidth={3} />
                ) : (
                  <Check className="size-3" strokeWidth={3} />
                ))}
            </span>
            <span className={clsx("grow", at ? "font-semibold" : "text-muted")}>
              {stepName(status, order)}
            </span>
            {at ? (
              <time dateTime={at} className="text-muted tabular-nums">
                {formatShopTime(at)}
              </time>
            ) : (
              <span className="sr-only">{t("Still to come")}</span>
            )}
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

function stepName(step: OrderStep["status"], order: ChatOrder): string {
  if (step !== "returned") return statusWords(step, order.pickup).step
  return turnOf(order, order.items) === step ? t("Returned") : t("Partly returned")
}

export interface OrderStep {
  status: OrderStatus | "returned"
  /** `null` for a step that is still to come. */
  at: string | null
}

const COURSE: OrderStatus[] = ["new", "confirmed", "dispatched", "delivered"]

/** What has happened to the order, then what is still to come. */
export function orderSteps({
  status,
  history,
  returned_at,
}: Pick<ChatOrder, "status" | "history" | "returned_at">): OrderStep[] {
  if (returned_at && status === "delivered")
    return [...history, { status: "returned", at: returned_at }]
  const ahead = status === "cancelled" ? [] : COURSE.slice(COURSE.indexOf(status) + 1)
  return [...history, ...ahead.map((next) => ({ status: next, at: null }))]
}
