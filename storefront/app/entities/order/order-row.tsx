import { ChevronRight } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { OwnOrder } from "#contract/account"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { OrderStatus } from "#contract/order"
import { formatShopTime } from "#contract/time"
import { Tags, type Tag } from "~/ui/tags"
import { orderPath } from "./chat-order"
import { statusWords } from "./status-words"

export const STATUS_TONES: Record<OrderStatus, Tag["tone"]> = {
  new: "warning",
  confirmed: "success",
  dispatched: "success",
  delivered: "success",
  cancelled: "neutral",
}

export function OwnOrderRow({ order }: { order: OwnOrder }): ReactNode {
  const { number, status, pickup, turn, token, total, created_at, titles } = order
  const [name, to] = [t("Order #{number}", { number }), token && orderPath(token)]
  const tone = turn ? "warning" : STATUS_TONES[status]
  const tags = [{ tone, text: statusWords(status, pickup, turn).step }]
  return (
    <li className="relative flex items-center gap-2 py-3">
      <div className="min-w-0 grow space-y-1">
        <div className="flex items-center justify-between gap-3 font-semibold">
          {to ? (
            <Link to={to} className="truncate after:absolute after:inset-0 hover:underline">
              {name}
            </Link>
          ) : (
            name
          )}
          <span className="whitespace-nowrap tabular-nums">{formatRupees(total)}</span>
        </div>
        <p className="line-clamp-2 text-sm">
          <bdi>{titles.join(", ")}</bdi>
        </p>
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <time dateTime={created_at} className="text-sm text-muted">
            {formatShopTime(created_at)}
          </time>
          <Tags tags={tags} />
        </div>
      </div>
      {to && <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />}
    </li>
  )
}
