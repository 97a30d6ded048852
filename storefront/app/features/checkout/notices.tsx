import { CircleCheck, History, LoaderCircle } from "lucide-react"
import type { ReactNode } from "react"
import { Link, useNavigate, useNavigation } from "react-router"
import type { CartItem } from "#contract/checkout"
import { t } from "#contract/language"
import { orderPath, orderToken } from "~/entities/order/chat-order"
import type { RecordedOrder } from "~/entities/order/sending/progress"
import type { EarlierOrder, Outcome } from "~/entities/order/sending/stage"
import { Rupees } from "~/entities/order/totals"
import { useOnline } from "~/lib/browser"
import { rich } from "~/lib/rich-text"
import { ActionBar } from "~/ui/action-bar"
import { Button, ButtonLink } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { showToast } from "~/ui/toast"
import { closeOrder, type Checkout } from "./use-checkout"

/** Says what sending does to the order that this cart has already made. */
export function EarlierOrderNotice({ order }: { order: EarlierOrder & Outcome }): ReactNode {
  const name = `#${order.number}`
  const link = order.token ? { to: orderPath(order.token), label: t("View") } : undefined
  const canKeep = order.fate !== "cancelled"

  function keep(): void {
    closeOrder(order.items)
    showToast({
      title: t("Order {name} is kept", { name }),
      description: t("Its items have left your cart."),
      link,
    })
  }

  return (
    <Notice role="status" tone="info" icon={History} title={order.title} className="mb-4">
      <p>
        {order.text}{" "}
        {canKeep && t("Or keep {name} as it is, and its items leave your cart.", { name })}
      </p>
      <div className="flex flex-wrap gap-2">
        {canKeep && (
          <Button variant="outline" onClick={keep}>
            {t("Keep {name}", { name })}
          </Button>
        )}
        {link && (
          <ButtonLink to={link.to} prefetch="none" variant="outline">
            {t("View {name}", { name })}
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
          {t("Recording your order...")}
        </p>
      )}
      {stage.name === "recorded" && (
        <Notice
          tone="success"
          icon={CircleCheck}
          title={t("Order #{number} is ready to send", { number: stage.order.number })}
          className="mb-4"
        >
          {summary.total !== contents.expected_total && (
            <p>
              {rich("The shop has changed it, and its total is now {total}.", {
                total: <Rupees amount={summary.total} />,
              })}
            </p>
          )}
          <Link
            to={orderPath(orderToken(stage.order))}
            className="break-all underline underline-offset-4"
          >
            <bdi>{stage.order.url}</bdi>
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

/** No chat app tells whether a message was sent, so the cart stays until the shopper or the shop says so. */
export function SentBar({ items, recorded }: SentBarProps): ReactNode {
  const navigate = useNavigate()
  const online = useOnline()
  const leaving = useNavigation().state !== "idle"

  async function finish(): Promise<void> {
    // In this order, so that an empty checkout doesn't flash by.
    if (recorded && online) await navigate(orderPath(orderToken(recorded)), { replace: true })
    closeOrder(items)
    showToast({ title: t("Thank you!"), description: t("We will reply in the chat.") })
  }

  return (
    <ActionBar
      label={recorded ? t("Order #{number}", { number: recorded.number }) : t("Your order")}
      value={t("Sent the message?")}
      className="lg:bottom-6 lg:mx-auto lg:max-w-sm lg:rounded-lg lg:border lg:px-5 lg:shadow-floating"
    >
      <Button
        variant="outline"
        className="shrink-0"
        disabled={leaving}
        onClick={() => void finish()}
      >
        {t("I have sent it")}
      </Button>
    </ActionBar>
  )
}
