import type { DeskOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { CircleCheck, Hourglass, TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { Notice } from "~/ui/notice"
import { deskOrderPath } from "./addresses"
import type { LastPress, OrderWrite } from "./use-order-write"
import { describeBalance, statusName } from "./words"

interface OutcomeProps {
  write: OrderWrite
  /** Given where a sheet hides the order. */
  order?: DeskOrder
}

const FATES = {
  sending: { tone: "info", icon: Hourglass, verb: "is still being saved", next: "Wait for it." },
  unknown: {
    tone: "warning",
    icon: Hourglass,
    verb: "got no answer",
    next: "Finding out whether it was saved. Check your connection.",
  },
  saved: {
    tone: "success",
    icon: CircleCheck,
    verb: "was saved",
    next: "Don’t enter it again. Whatever you enter now is recorded as another.",
  },
  unsaved: {
    tone: "warning",
    icon: TriangleAlert,
    verb: "was not saved",
    next: "Nothing of it was recorded, so you can send it again.",
  },
} as const

/** What became of a form's last press, unless that was done at once. */
export function Outcome({ write: { refusal, last }, order }: OutcomeProps): ReactNode {
  if (!refusal) return last && <Fate key={last.fate} {...{ last, order }} />
  return (
    <Notice {...IN_VIEW} role="alert" tone="warning" icon={TriangleAlert} title={refusal}>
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

function Fate({ last, order }: { last: LastPress; order?: DeskOrder }): ReactNode {
  const { verb, next, ...look } = FATES[last.fate]
  return (
    <Notice {...IN_VIEW} {...look} role="alert" title={`${last.what} ${verb}`}>
      <p>
        {last.reason ?? next}{" "}
        {last.order && !order && (
          <Link to={deskOrderPath(last.order.id)} className="font-medium text-accent underline">
            See order #{last.order.number}
          </Link>
        )}
      </p>
    </Notice>
  )
}

const IN_VIEW = {
  className: "scroll-mt-24 scroll-mb-24",
  ref: (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: "nearest" }),
}
