import { CircleCheck, Hourglass, TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { DeskOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { deskOrderPath } from "~/staff/addresses"
import { DIALOG_BAR } from "~/staff/styles"
import { FormDialog, type FormProps } from "~/ui/form"
import { Notice } from "~/ui/notice"
import type { LastPress, OrderWrite } from "./use-order-write"
import { describeBalance, statusName } from "./words"

export interface TaskProps {
  order: DeskOrder
  onClose: () => void
}

interface TaskDialogProps extends Pick<FormProps, "action" | "variant" | "children"> {
  title: string
  order?: DeskOrder
  write: OrderWrite
  onClose: () => void
}

export function TaskDialog({ order, write, children, ...dialog }: TaskDialogProps): ReactNode {
  return (
    <FormDialog
      {...dialog}
      busyLabel="Saving..."
      form={write.form}
      busy={write.busy}
      barClassName={DIALOG_BAR}
      onSubmit={write.send}
    >
      {children}
      <WriteOutcome write={write} order={order} />
    </FormDialog>
  )
}

interface WriteOutcomeProps {
  write: OrderWrite
  /** Given where a dialog hides the order. */
  order?: DeskOrder
}

const OUTCOMES = {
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
export function WriteOutcome({ write: { refusal, last }, order }: WriteOutcomeProps): ReactNode {
  if (!refusal) return last && <LastPressNotice key={last.outcome} {...{ last, order }} />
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

function LastPressNotice({ last, order }: { last: LastPress; order?: DeskOrder }): ReactNode {
  const { verb, next, ...look } = OUTCOMES[last.outcome]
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
