import type { ChatOrder } from "#contract/order"
import type { ReactNode } from "react"
import { Panel } from "~/ui/panel"
import { Rupees } from "./rupees"

export function HowToPay({ order }: { order: ChatOrder }): ReactNode {
  if (!order.payment_instructions) return null
  return (
    <Panel title="How to pay" className="break-inside-avoid">
      <p className="-mt-2 text-sm text-muted">
        <Rupees amount={order.balance} /> is left to pay.
        {order.status === "new" && " Wait for the shop’s reply before you send any money."}
      </p>
      <p dir="auto" className="mt-3 rounded-md bg-surface p-4 text-sm whitespace-pre-line">
        {order.payment_instructions}
      </p>
    </Panel>
  )
}
