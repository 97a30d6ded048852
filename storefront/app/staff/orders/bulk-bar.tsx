import { keepPreviousData } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import type { DeskRow } from "#contract/desk"
import { Download } from "lucide-react"
import { bookingProblem, MAX_BULK_ORDERS } from "#contract/shipping"
import { Rupees } from "~/entities/order/totals"
import { countOf } from "~/lib/count-of"
import { printAddress } from "~/staff/addresses"
import { BatchForm, ProblemList, SelectionBar, useSelection } from "~/staff/bulk"
import { Button, buttonClass } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { viewAddress, type Tab } from "./desk-view"
import { linkTo, stepItem, TrackingNumbers, unbookable, useCourierChoice } from "./parcels"
import { useDeskOrders } from "./queries"

/** What can be done to all the selected orders. The first button is their next step. */
export function BulkBar(): ReactNode {
  const selection = useSelection<number>("orders")
  const numbers = selection.ids ?? []
  const navigate = useNavigate()
  const [task, setTask] = useState<{ kind: "confirm" | "dispatch" | "book"; orders: DeskRow[] }>()
  const { data, isPlaceholderData } = useDeskOrders(
    { number: numbers, limit: MAX_BULK_ORDERS },
    keepPreviousData,
  )

  // Oldest first, so that the last unit goes to whoever asked first.
  const orders = [...(data?.orders ?? [])].reverse()
  const fresh = orders.filter(({ status }) => status === "new")
  const isReady = Boolean(data) && !isPlaceholderData
  const onClose = (): void => setTask(undefined)
  const showList = (tab: Tab) => (): void => {
    onClose()
    void navigate(viewAddress({ tab }))
  }

  return (
    <>
      <SelectionBar selection={selection}>
        {fresh.length > 0 ? (
          <Button
            size="compact"
            disabled={!isReady}
            onClick={() => setTask({ kind: "confirm", orders: fresh })}
          >
            Confirm {fresh.length}
          </Button>
        ) : (
          <Button
            size="compact"
            disabled={!isReady || !orders.some(({ status }) => status === "confirmed")}
            onClick={() => setTask({ kind: "dispatch", orders })}
          >
            Dispatch
          </Button>
        )}
        <Button
          variant="soft"
          size="compact"
          disabled={!isReady}
          onClick={() => setTask({ kind: "book", orders })}
        >
          Book
        </Button>
        <Button variant="soft" size="compact" onClick={() => void navigate(printAddress(numbers))}>
          Print
        </Button>
      </SelectionBar>
      {task?.kind === "confirm" && (
        <Dialog
          title={`Confirm ${countOf(task.orders.length, "order")}?`}
          guarded
          onClose={onClose}
        >
          <BatchForm
            items={task.orders.map((order) => stepItem(order, { status: "confirmed" }))}
            action="Yes, Confirm"
            done="Orders confirmed"
            onDone={showList("confirmed")}
          >
            <p className="text-muted">
              Their items are set aside. Together they come to{" "}
              <Rupees amount={task.orders.reduce((sum, { total }) => sum + total, 0)} />.
            </p>
          </BatchForm>
        </Dialog>
      )}
      {task?.kind === "dispatch" && (
        <DispatchAll orders={task.orders} onClose={onClose} onDone={showList("dispatched")} />
      )}
      {task?.kind === "book" && (
        <Dialog title="Book with a courier" guarded onClose={onClose}>
          <TrackingNumbers onDone={showList("dispatched")}>
            <BookingSheet orders={task.orders} />
          </TrackingNumbers>
        </Dialog>
      )}
    </>
  )
}

function DispatchAll({
  orders,
  onClose,
  onDone,
}: { orders: DeskRow[] } & Record<"onClose" | "onDone", () => void>): ReactNode {
  const [courier, choice] = useCourierChoice()
  const due = orders.filter(({ status }) => status === "confirmed")
  const items = due.map((order) =>
    stepItem(order, { status: "dispatched", courier: order.pickup ? "" : courier }),
  )
  const others = orders
    .filter((order) => !due.includes(order))
    .map((order) => ({
      ...linkTo(order),
      problem: order.status === "new" ? "Not confirmed yet." : `Already ${order.status}.`,
    }))
  return (
    <Dialog title={`Dispatch ${countOf(due.length, "order")}?`} guarded onClose={onClose}>
      <BatchForm items={items} action="Yes, Dispatch" done="Orders dispatched" onDone={onDone}>
        {choice}
        <p className="text-sm text-muted">
          Add tracking numbers afterwards with Book, and IMEIs on each order.
        </p>
        <ProblemList title="Left out" problems={others} />
      </BatchForm>
    </Dialog>
  )
}

function BookingSheet({ orders }: { orders: DeskRow[] }): ReactNode {
  const numbers = orders.filter((order) => !bookingProblem(order)).map(({ number }) => number)
  return (
    <section className="mb-2 space-y-3">
      <h3 className="font-semibold">1. Upload the sheet on the courier’s site</h3>
      <ProblemList title="Left out of the sheet" problems={unbookable(orders)} />
      {numbers.length > 0 && (
        <a
          href={`/admin/booking-sheet?number=${numbers.join()}`}
          download
          className={buttonClass({ variant: "soft", className: "w-full" })}
        >
          <Download className="size-4" />
          Download Sheet of {countOf(numbers.length, "Parcel")}
        </a>
      )}
      <p className="text-sm text-muted">
        It has PostEx’s columns. For another courier, copy them into its own sheet.
      </p>
      <h3 className="pt-2 font-semibold">2. Bring back its tracking numbers</h3>
    </section>
  )
}
