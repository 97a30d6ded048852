import { History } from "lucide-react"
import type { ReactNode } from "react"
import { orderPath } from "~/features/orders/chat-order"
import { Button, ButtonLink } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { showToast } from "~/ui/toast"
import { closeOrder } from "./close-order"
import { orderToken } from "./progress"
import type { EarlierOrder } from "./use-progress"

/** Says what sending does to the order that this cart has already made. */
export function EarlierOrderNotice({ order }: { order: EarlierOrder }): ReactNode {
  const name = `#${order.number}`
  const to = orderPath(orderToken(order))
  const { title, text } = explain(order, name)

  function keep(): void {
    closeOrder(order.request.items)
    showToast({
      title: `Order ${name} is kept`,
      description: "Its items have left your cart.",
      link: { to, label: "View" },
    })
  }

  return (
    <Notice role="status" tone="info" icon={History} title={title} className="mb-5">
      <p>{text}</p>
      <div className="flex flex-wrap gap-2">
        {order.status !== "cancelled" && (
          <Button variant="outline" onClick={keep}>
            Keep {name}
          </Button>
        )}
        <ButtonLink to={to} prefetch="none" variant="outline">
          View {name}
        </ButtonLink>
      </div>
    </Notice>
  )
}

function explain({ status, paid }: EarlierOrder, name: string): { title: string; text: string } {
  const otherwise = `Or keep ${name}, and its items leave your cart.`
  const second = `Sending now places a second order. ${otherwise}`
  if (status === "new" && paid > 0) return { title: `Order ${name} has a payment`, text: second }
  switch (status) {
    case "new":
      return {
        title: `This replaces order ${name}`,
        text: `Your order has changed, so sending it cancels the earlier one. ${otherwise}`,
      }
    case "cancelled":
      return { title: `Order ${name} was cancelled`, text: "Sending now places a new order." }
    default:
      return { title: `Order ${name} is already ${status}`, text: second }
  }
}
