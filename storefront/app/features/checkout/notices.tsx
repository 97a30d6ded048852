import { CircleCheck, History, LoaderCircle } from "lucide-react"
import type { ReactNode } from "react"
import { Link, useNavigate, useNavigation } from "react-router"
import type { CartItem } from "#contract/checkout"
import { orderPath } from "~/entities/order/chat-order"
import { useOnline } from "~/lib/browser"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { showToast } from "~/ui/toast"
import { closeOrder, orderToken, type RecordedOrder } from "./progress"
import type { EarlierOrder, OrderProgress } from "./use-checkout"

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

export function RecordingStatus({ checkout }: { checkout: OrderProgress }): ReactNode {
  const { recorded, unanswered } = checkout
  return (
    <div role="status">
      {unanswered === "waiting" && (
        <p className="flex gap-3 rounded-md bg-surface p-4 text-sm font-medium">
          <LoaderCircle className="size-5 animate-spin" />
          Recording your order...
        </p>
      )}
      {recorded && (
        <Notice
          tone="success"
          icon={CircleCheck}
          title={`Order #${recorded.number} is ready to send`}
        >
          <Link
            to={orderPath(orderToken(recorded))}
            className="break-all underline underline-offset-4"
          >
            {recorded.url}
          </Link>
        </Notice>
      )}
    </div>
  )
}

interface SentBarProps {
  items: CartItem[]
  recorded: RecordedOrder | null
}

/** No chat app tells whether a message was sent, so the cart stays until the shopper says so. */
export function SentBar({ items, recorded }: SentBarProps): ReactNode {
  const navigate = useNavigate()
  const online = useOnline()
  const leaving = useNavigation().state !== "idle"

  async function finish(): Promise<void> {
    // In this order, so that an empty checkout doesn't flash by.
    if (recorded && online) await navigate(orderPath(orderToken(recorded)), { replace: true })
    closeOrder(items)
    showToast({ title: "Thank you!", description: "We will reply in the chat." })
  }

  return (
    <ActionBar
      label={recorded ? `Order #${recorded.number}` : "Your order"}
      value="Sent the message?"
      className="lg:bottom-6 lg:mx-auto lg:max-w-sm lg:rounded-lg lg:border lg:px-5 lg:shadow-floating"
    >
      <Button
        variant="outline"
        className="shrink-0"
        disabled={leaving}
        onClick={() => void finish()}
      >
        I have sent it
      </Button>
    </ActionBar>
  )
}
