import type { DeskOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Notice } from "~/ui/notice"
import { describeBalance, statusName } from "./words"

interface RefusalProps {
  reason: string | undefined
  /** Given where a sheet hides the order. */
  order?: DeskOrder
}

export function Refusal({ reason, order }: RefusalProps): ReactNode {
  if (!reason) return null
  return (
    <Notice
      ref={bringIntoView}
      role="alert"
      tone="warning"
      icon={TriangleAlert}
      title={reason}
      className="scroll-mb-24"
    >
      {order && (
        <p>
          The order is now {statusName(order.status, order.pickup).toLowerCase()}:{" "}
          <bdi>{order.items.map(({ quantity, title }) => `${quantity} × ${title}`).join(", ")}</bdi>
          . Total {formatRupees(order.total)}. {describeBalance(order.balance)}.
        </p>
      )}
    </Notice>
  )
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: "nearest" })
}
