import type { ChatOrder } from "#contract/order"
import { WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { useSite } from "~/lib/site"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { useOnline } from "~/lib/use-online"
import { ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { Notice } from "~/ui/notice"
import { PageHeading } from "~/ui/page-heading"
import { Panel } from "~/ui/panel"
import { BackToChat } from "./back-to-chat"
import { chatOrderQuery, orderPath } from "./chat-order"
import { LineSummary } from "./line-summary"
import { OrderStatus } from "./order-status"
import { OrderTotals } from "./order-totals"
import { ShopTerms } from "./shop-terms"

export function OrderPage({ token, loaded }: { token: string; loaded: ChatOrder }): ReactNode {
  const order = useLoadedQuery(chatOrderQuery(token), loaded)
  const url = useSite().publicUrl + orderPath(token)
  const online = useOnline()
  return (
    <Container width="medium" className="pb-10">
      <PageHeading
        title={`Order #${order.number}`}
        description="Keep this page’s link to follow your order."
      />
      {!online && (
        <Notice
          role="status"
          tone="warning"
          icon={WifiOff}
          title="You are offline"
          className="mb-4"
        >
          This is the order as it last stood. It is brought up to date when you are back.
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-8">
        <div className="space-y-4">
          <OrderStatus order={order} />
          <Panel title="Order Summary">
            <ul className="mb-4 space-y-4 border-b border-line pb-4">
              {order.items.map((line, index) => (
                <li key={index}>
                  <LineSummary line={line} />
                </li>
              ))}
            </ul>
            <OrderTotals totals={order} pickup={order.pickup} discount={order.discount} />
          </Panel>
        </div>
        <div className="space-y-4">
          <BackToChat order={order} url={url} />
          {order.status !== "cancelled" && (
            <Panel title={order.pickup ? "Pickup and payment" : "Delivery and payment"}>
              <ShopTerms pickup={order.pickup} />
            </Panel>
          )}
          <ButtonLink to="/" variant="ghost" className="w-full">
            Continue Shopping
          </ButtonLink>
        </div>
      </div>
    </Container>
  )
}
