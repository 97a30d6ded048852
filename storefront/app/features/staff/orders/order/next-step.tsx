import type { DeskOrder } from "#contract/desk"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { Outcome } from "../outcome"
import type { PartProps, Task } from "../tasks/open-task"
import type { OrderWrite } from "../use-order-write"
import { ReplyButton } from "./reply"

export function NextStep({
  order,
  onTask,
  confirm,
}: PartProps & { confirm: OrderWrite }): ReactNode {
  const next = nextStep(order)

  function take(task: Task | "confirm"): void {
    if (task !== "confirm") onTask(task)
    else confirm.send()
  }

  return (
    <div className="space-y-3">
      {order.status !== "confirmed" && <Outcome write={confirm} />}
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
  if (status === "dispatched") {
    return { task: "deliver", label: pickup ? "Mark Picked Up" : "Mark Delivered" }
  }
  if (balance > 0) return { task: "pay", label: "Record Payment" }
  if (balance < 0) return { task: "pay back", label: "Record Refund" }
}
