import type { DeskLine } from "#contract/desk"
import type { ReactNode } from "react"
import { OrderAccount } from "~/features/orders/order-totals"
import { Rupees } from "~/features/orders/rupees"
import { SoldLines } from "~/features/orders/sold-lines"
import { Button } from "~/ui/button"
import { Panel } from "~/ui/panel"
import type { PartProps } from "../tasks/open-task"
import { EditButton } from "./edit-button"

export function ItemsPanel({ order, onTask }: PartProps): ReactNode {
  const more = (line: DeskLine): ReactNode => (
    <>
      {line.changed_price !== null && (
        <p className="mt-1 text-warning">
          The shop’s price is now <Rupees amount={line.changed_price} />
        </p>
      )}
      {line.duplicates.map(({ imei, number }) => (
        <p key={imei + number} className="mt-1 text-warning">
          IMEI {imei} is also on order #{number}
        </p>
      ))}
      {order.status === "delivered" && line.returned < line.quantity && (
        <Button
          variant="ghost"
          size="compact"
          aria-label={`Return ${line.title}`}
          className="-ms-2 -mb-2"
          onClick={() => onTask({ returnLine: line.id })}
        >
          Return
        </Button>
      )}
    </>
  )
  return (
    <Panel title="Items" className="relative">
      <EditButton what="items" order={order} onTask={onTask} />
      <SoldLines lines={order.items} more={more} />
      <OrderAccount order={order} />
    </Panel>
  )
}
