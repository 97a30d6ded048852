import type { CartItem } from "#contract/checkout"
import type { ReactNode } from "react"
import { useNavigate, useNavigation } from "react-router"
import { orderPath } from "~/features/orders/chat-order"
import { useOnline } from "~/lib/use-online"
import { ActionBar } from "~/ui/action-bar"
import { Button } from "~/ui/button"
import { showToast } from "~/ui/toast"
import { closeOrder } from "./close-order"
import { orderToken, type RecordedOrder } from "./progress"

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
