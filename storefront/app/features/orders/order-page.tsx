import type { ChatOrder } from "#contract/order"
import { Printer, WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { useSite } from "~/lib/site"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { useOnline } from "~/lib/use-online"
import { Button, ButtonLink } from "~/ui/button"
import { Container } from "~/ui/container"
import { Notice } from "~/ui/notice"
import { PageHeading } from "~/ui/page-heading"
import { Panel } from "~/ui/panel"
import { BackToChat } from "./back-to-chat"
import { chatOrderQuery, orderPath } from "./chat-order"
import { HowToPay } from "./how-to-pay"
import { OrderStatus } from "./order-status"
import { OrderAccount } from "./order-totals"
import { ReceiptHead } from "./receipt-head"
import { ShopTerms } from "./shop-terms"
import { SoldLines } from "./sold-lines"

const FOLLOW = { staleTime: 0, refetchInterval: 20_000 }

export function OrderPage({ token, loaded }: { token: string; loaded: ChatOrder }): ReactNode {
  const order = useLoadedQuery({ ...chatOrderQuery(token), ...FOLLOW }, loaded)
  const url = useSite().publicUrl + orderPath(token)
  const { status, pickup } = order
  const toArrange =
    status === "new" || status === "confirmed" || (pickup && status === "dispatched")
  return (
    <Container width="medium" className="pb-10 print:p-0">
      <ReceiptHead order={order} />
      <div className="print:hidden">
        <PageHeading
          title={`Order #${order.number}`}
          description="Keep this page’s link to follow your order."
        />
        <OfflineNotice />
      </div>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-8 print:block">
        <div className="space-y-4">
          <OrderStatus order={order} />
          <Panel title="Order Summary">
            <SoldLines lines={order.items} />
            <OrderAccount order={order} />
            <Button
              variant="secondary"
              className="mt-5 w-full print:hidden"
              onClick={() => print()}
            >
              <Printer className="size-4" />
              Print Receipt
            </Button>
          </Panel>
        </div>
        <div className="space-y-4 print:mt-4">
          <HowToPay order={order} />
          <div className="space-y-4 print:hidden">
            <BackToChat order={order} url={url} />
            {toArrange && (
              <Panel title={pickup ? "Pickup and payment" : "Delivery and payment"}>
                <ShopTerms pickup={pickup} />
              </Panel>
            )}
            <ButtonLink to="/" variant="ghost" className="w-full">
              Continue Shopping
            </ButtonLink>
          </div>
        </div>
      </div>
    </Container>
  )
}

function OfflineNotice(): ReactNode {
  if (useOnline()) return null
  return (
    <Notice role="status" tone="warning" icon={WifiOff} title="You are offline" className="mb-4">
      This is the order as it last stood. It is brought up to date when you are back.
    </Notice>
  )
}
