import type { OwnOrder } from "#contract/account"
import { formatRupees } from "#contract/money"
import type { OrderStatus } from "#contract/order"
import { ChevronRight } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { orderPath } from "~/features/orders/chat-order"
import { formatShopTime } from "~/features/orders/shop-time"
import { statusWords } from "~/features/orders/status-words"
import { Tags, type Tag } from "~/ui/tags"

const TONES: Record<OrderStatus, Tag["tone"]> = {
  new: "warning",
  confirmed: "success",
  dispatched: "success",
  delivered: "success",
  cancelled: "neutral",
}

export function OrderRow({ order }: { order: OwnOrder }): ReactNode {
  const { number, status, total, created_at, titles, token } = order
  const name = `Order #${number}`
  return (
    <li className="relative flex items-center gap-2 py-3">
      <div className="min-w-0 grow space-y-1">
        <div className="flex items-center justify-between gap-3 font-semibold">
          {token ? (
            <Link to={orderPath(token)} className="after:absolute after:inset-0 hover:underline">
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
        <div className="flex items-center justify-between gap-3">
          <time dateTime={created_at} className="text-sm text-muted">
            {formatShopTime(created_at)}
          </time>
          <Tags tags={[{ tone: TONES[status], text: statusWords(status, false).step }]} />
        </div>
      </div>
      {token && <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />}
    </li>
  )
}
