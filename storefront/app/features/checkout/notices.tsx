import { CircleCheck, History, LoaderCircle } from "lucide-react"
import type { ReactNode } from "react"
import { Link, useNavigate, useNavigation } from "react-router"
import type { CartItem } from "#contract/checkout"
import { orderPath, orderToken } from "~/entities/order/chat-order"
import type { RecordedOrder } from "~/entities/order/sending/progress"
import type { EarlierOrder, Outcome } from "~/entities/order/sending/stage"
import { Rupees } from "~/entities/order/totals"
import { useOnline } from "~/lib/browser"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { showToast } from "~/ui/toast"
import { closeOrder, type Checkout } from "./use-checkout"

/** Says what sending does to the order that this cart has already made. */
export function EarlierOrderNotice({ order }: { order: EarlierOrder & Outcome }): ReactNode {
  const name = `#${order.number}`
  const link = order.token ? { to: orderPath(order.token), label: "View" } : undefined
  const canKeep = order.fate !== "cancelled"

  function keep(): void {
    closeOrder(order.items)
    showToast({
      title: `Order ${name} is kept`,
      description: "Its items have left your cart.",
      link,
    })
  }

  return (
    <Notice role="status" tone="info" icon={History} title={order.title} className="mb-4">
      <p>
        {order.text} {canKeep && `Or keep ${name} as it is, and its items leave your cart.`}
      </p>
      <div className="flex flex-wrap gap-2">
        {canKeep && (
          <Button variant="outline" onClick={keep}>
            Keep {name}
          </Button>
        )}
        {link && (
          <ButtonLink to={link.to} prefetch="none" variant="outline">
            View {name}
          </ButtonLink>
        )}
      </div>
    </Notice>
  )
}

export function RecordingStatus({ checkout }: { checkout: Checkout }): ReactNode {
  const { stage, summary, contents } = checkout
  return (
    <div role="status">
      {stage.name === "waiting" && (
        <p className="mb-4 flex gap-3 rounded-md bg-surface p-4 text-sm font-medium">
          <LoaderCircle className="size-5 animate-spin" />
          Recording your order...
        </p>
      )}
      {stage.name === "recorded" && (
        <Notice
          tone="success"
          icon={CircleCheck}
          title={`Order #${stage.order.number} is ready to send`}
          className="mb-4"
        >
          {summary.total !== contents.expected_total && (
            <p>
              The shop has changed it, and its total is now <Rupees amount={summary.total} />.
            </p>
          )}
          <Link
            to={orderPath(orderToken(stage.order))}
            className="break-all underline underline-offset-4"
          >
            {stage.order.url}
          </Link>
        </Notice>
      )}
    </div>
  )
}

interface SentBarProps {
  items: CartItem[]
  recorded: RecordedOrder | undefined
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
