import type { DeskOrder, OrderStep } from "#contract/desk"
import { ReceiptText } from "lucide-react"
import { useState, type ReactNode } from "react"
import { formatShopTime } from "~/features/orders/shop-time"
import { Button, ButtonLink } from "~/ui/button"
import { PageHeading } from "~/ui/page-heading"
import { Tags } from "~/ui/tags"
import { orderApi } from "../addresses"
import { DeskLayout } from "../desk-layout"
import { viewAddress } from "../list/desk-view"
import { OpenTask, type Task } from "../tasks/open-task"
import { useOrderWrite } from "../use-order-write"
import { isOnTheRoad, orderTags, SOURCE_NAMES } from "../words"
import { CustomerPanel } from "./customer-panel"
import { HistoryPanel } from "./history-panel"
import { ItemsPanel } from "./items-panel"
import { NextStep } from "./next-step"
import { PaymentsPanel } from "./payments-panel"
import { ReplyPanel } from "./reply"

export function OrderView({ order, notice }: { order: DeskOrder; notice: ReactNode }): ReactNode {
  const [task, setTask] = useState<Task>()
  // The list that it was in when it was opened is the one being worked through.
  const [list] = useState(viewAddress({ tab: order.status }))
  const confirm = useOrderWrite({
    name: `${order.id}.confirm`,
    send: (post, key) =>
      post(orderApi(order.id, "/status"), { key, status: "confirmed" } satisfies OrderStep),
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
      <div role="status" aria-label="State" className="-mt-2 mb-4 md:mb-5">
        <Tags tags={orderTags(order)} />
      </div>
    </>
  )
  return (
    <DeskLayout heading={heading} actions={<NextStep {...parts} confirm={confirm} />}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-8">
        <div className="space-y-4">
          {notice}
          <CustomerPanel {...parts} />
          <ItemsPanel {...parts} />
        </div>
        <div className="space-y-4">
          <PaymentsPanel {...parts} />
          <ReplyPanel order={order} />
          <HistoryPanel {...parts} />
          <ButtonLink to={new URL(order.url).pathname} variant="outline" className="w-full">
            <ReceiptText className="size-4" />
            Customer’s Page and Receipt
          </ButtonLink>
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
