import { Printer, ReceiptText, SearchX } from "lucide-react"
import { useState, type ReactNode } from "react"
import { whatsappLink } from "#contract/chat-links"
import { SOURCE_NAMES, type DeskOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { formatShopTime } from "#contract/time"
import { PlanPanel } from "~/entities/order/plan"
import { useAccount } from "~/entities/session/account"
import { statusOf } from "~/lib/api"
import { DESK_PATH, printAddress } from "~/staff/addresses"
import { LoadStatus } from "~/staff/queries"
import { TextToCopy } from "~/staff/text"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass, ButtonLink } from "~/ui/button"
import { CopyButton } from "~/ui/copy-button"
import { EmptyState } from "~/ui/empty-state"
import { PageHeading } from "~/ui/page"
import { Panel } from "~/ui/panel"
import { Tags } from "~/ui/tags"
import { DeskLayout } from "./desk-layout"
import { viewAddress } from "./desk-view"
import { EditDialog } from "./edit-dialog"
import { HistoryPanel, PaymentsPanel } from "./history-panels"
import { AdjustDialog, PaymentDialog, RefundDialog } from "./money-dialogs"
import { CustomerPanel, ItemsPanel, type PartProps, type Task } from "./order-panels"
import { DispatchDialog, ParcelDialog } from "./parcel-dialogs"
import { PlanDialog } from "./plan-dialog"
import { useDeskOrder } from "./queries"
import { ReturnDialog } from "./return-dialog"
import { CancelDialog, DeliverDialog, ReturningDialog, UndoDialog } from "./step-dialogs"
import { WriteOutcome, type TaskProps } from "./task-dialog"
import { useOrderWrite, type OrderWrite } from "./use-order-write"
import { isOnTheRoad, orderTags } from "./words"

export function OrderPage({ id }: { id: string }): ReactNode {
  const query = useDeskOrder(id)
  if (statusOf(query.error) === 404) {
    return (
      <EmptyState
        icon={SearchX}
        heading="h1"
        title="There is no such order"
        description="It may have been deleted in the dashboard."
      >
        <ButtonLink to={DESK_PATH}>Back to Orders</ButtonLink>
      </EmptyState>
    )
  }
  const loading = <LoadStatus of="the order" query={query} />
  if (query.data) return <OrderView order={query.data.order} notice={loading} />
  return (
    <>
      <PageHeading title="Order" back={{ to: DESK_PATH, label: "Orders" }} />
      {loading}
    </>
  )
}

function OrderView({ order, notice }: { order: DeskOrder; notice: ReactNode }): ReactNode {
  const [task, setTask] = useState<Task>()
  // The list that it was in when it was opened is the one being worked through.
  const [list] = useState(viewAddress({ tab: order.status }))
  const confirm = useOrderWrite({
    name: `${order.id}.confirm`,
    send: (api, key) =>
      api("POST /admin/chat-orders/{id}/status", {
        params: { id: order.id },
        body: { key, status: "confirmed" },
      }),
    what: "The confirmation",
    done: "Order confirmed",
  })

  function onTask(next: Task): void {
    // The task may well mend what confirming was refused for.
    confirm.dismiss()
    setTask(next)
  }

  const parts = { order, onTask }
  const open = order.status !== "delivered" && order.status !== "cancelled"
  const heading = (
    <>
      <PageHeading
        title={`Order #${order.number}`}
        description={`${SOURCE_NAMES[order.source]} · ${formatShopTime(order.created_at)}`}
        back={{ to: list, label: "Orders" }}
      />
      <div role="status" aria-label="State" className="mb-4 md:-mt-2 md:mb-5">
        <Tags tags={orderTags(order)} />
      </div>
    </>
  )
  return (
    <DeskLayout heading={heading} actions={<NextStep {...parts} confirm={confirm} />}>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_26rem] xl:gap-8">
        <div className="space-y-4">
          {notice}
          <ItemsPanel {...parts} />
          <CustomerPanel {...parts} />
        </div>
        <div className="space-y-4">
          <PaymentsPanel {...parts} />
          <PlanPanel plan={order.plan} />
          <ReplyPanel order={order} />
          <HistoryPanel {...parts} />
          <ButtonLink to={new URL(order.url).pathname} variant="outline" className="w-full">
            <ReceiptText className="size-4" />
            Customer’s Page and Receipt
          </ButtonLink>
          {open && order.status !== "new" && (
            <ButtonLink to={printAddress([order.number])} variant="outline" className="w-full">
              <Printer className="size-4" />
              Label and Packing Slip
            </ButtonLink>
          )}
          {isOnTheRoad(order) && (
            <div className="grid grid-cols-2 gap-3">
              <Button variant="outline" size="compact" onClick={() => onTask("mark returning")}>
                {order.parcel_state ? "Not Coming Back" : "On Its Way Back"}
              </Button>
              <Button variant="outline" size="compact" onClick={() => onTask("lose")}>
                Parcel Is Lost
              </Button>
            </div>
          )}
          {open && (
            <Button variant="outline" className="w-full" onClick={() => onTask("cancel")}>
              <span className="text-danger">
                {isOnTheRoad(order) ? "Parcel Came Back" : "Cancel Order"}
              </span>
            </Button>
          )}
        </div>
      </div>
      {task && <OpenTask task={task} order={order} onClose={() => setTask(undefined)} />}
    </DeskLayout>
  )
}

function NextStep({ order, onTask, confirm }: PartProps & { confirm: OrderWrite }): ReactNode {
  const next = nextStep(order)

  function take(task: Task | "confirm"): void {
    if (task !== "confirm") onTask(task)
    else confirm.send()
  }

  return (
    <div className="space-y-3">
      {order.status !== "confirmed" && <WriteOutcome write={confirm} />}
      {order.status === "new" && (
        <p className="flex justify-between gap-3 text-sm md:hidden">
          <span className="truncate">
            <bdi>{order.customer.name ?? "No name given"}</bdi>{" "}
            <bdi className="text-muted">{order.customer.city}</bdi>
          </span>
          <b className="shrink-0 font-semibold tabular-nums">{formatRupees(order.total)}</b>
        </p>
      )}
      <div className="flex gap-3">
        <ReplyButton order={order} alone={!next} />
        {next && (
          <Button
            size="large"
            className="grow"
            aria-disabled={confirm.busy}
            onClick={() => take(next.task)}
          >
            {confirm.busy ? "Confirming..." : next.label}
          </Button>
        )}
      </div>
    </div>
  )
}

function nextStep(order: DeskOrder): { task: Task | "confirm"; label: string } | undefined {
  const { status, pickup, balance } = order
  if (status === "new") return { task: "confirm", label: "Confirm Order" }
  if (status === "confirmed") return { task: "dispatch", label: pickup ? "Mark Ready" : "Dispatch" }
  if (order.parcel_state === "returning") return { task: "cancel", label: "I Have It Back" }
  if (status === "dispatched") {
    return { task: "deliver", label: pickup ? "Mark Picked Up" : "Mark Delivered" }
  }
  if (balance > 0) return { task: "pay", label: "Record Payment" }
  if (balance < 0) return { task: "pay back", label: "Record Refund" }
}

/** `alone` when the order has no step left, and the reply is all there is to do. */
function ReplyButton({ order, alone }: { order: DeskOrder; alone: boolean }): ReactNode {
  const { customer, source, reply } = order
  const look = alone
    ? ({ variant: "primary", size: "large", className: "grow" } as const)
    : ({ variant: "outline" } as const)

  // The other apps take no text in a link, and the customer is waiting there.
  if (source === "instagram" || source === "tiktok") {
    return (
      <CopyButton text={reply} aria-label="Copy reply" {...look}>
        Reply
      </CopyButton>
    )
  }
  return (
    <a
      // Without a number, WhatsApp asks which chat it is for.
      href={whatsappLink(customer.phone ?? "", reply)}
      target="_blank"
      rel="noreferrer"
      aria-label="Reply on WhatsApp"
      className={buttonClass(look)}
    >
      <BrandIcon name="whatsapp" className="size-4" />
      Reply
    </a>
  )
}

function ReplyPanel({ order }: { order: DeskOrder }): ReactNode {
  const isOwner = useAccount().account?.role === "owner"
  return (
    <Panel title="Ready reply">
      <TextToCopy text={order.reply} action="Copy">
        {isOwner && (
          <ButtonLink to="/staff/settings?open=replies" variant="ghost" size="compact">
            Reword in Settings
          </ButtonLink>
        )}
      </TextToCopy>
    </Panel>
  )
}

const DIALOGS = {
  "edit items": EditDialog,
  "edit customer": (props: TaskProps): ReactNode => <EditDialog customerOnly {...props} />,
  dispatch: DispatchDialog,
  deliver: DeliverDialog,
  cancel: CancelDialog,
  pay: PaymentDialog,
  "pay back": RefundDialog,
  adjust: AdjustDialog,
  plan: PlanDialog,
  parcel: ParcelDialog,
  "mark returning": ReturningDialog,
  lose: (props: TaskProps): ReactNode => <CancelDialog lost {...props} />,
}

function OpenTask({ task, ...props }: TaskProps & { task: Task }): ReactNode {
  if (typeof task === "object") {
    if ("target" in task) return <UndoDialog {...task} {...props} />
    const line = props.order.items.find(({ id }) => id === task.returnLine)
    return line && <ReturnDialog line={line} {...props} />
  }
  const Chosen = DIALOGS[task]
  return <Chosen {...props} />
}
