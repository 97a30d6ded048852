import { useQuery } from "@tanstack/react-query"
import { Copy, Printer, WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { chatLinks } from "#contract/chat-links"
import { localePath, t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { turnOf, type ChatOrder } from "#contract/order"
import { orderLinks, orderMessage } from "#contract/order-message"
import { formatShopTime } from "#contract/time"
import {
  chatApps,
  ChatLink,
  chatTarget,
  copyOrder,
  MessageText,
  OtherContacts,
  type ChatApp,
} from "~/entities/order/chat"
import { chatOrderQuery, orderPath } from "~/entities/order/chat-order"
import { PlanPanel } from "~/entities/order/plan"
import { SoldLines } from "~/entities/order/sold-lines"
import { statusWords } from "~/entities/order/status-words"
import { OrderBalance, Rupees } from "~/entities/order/totals"
import { useAccount } from "~/entities/session/account"
import { DeliveryTerms } from "~/entities/shop/delivery-terms"
import { useShop } from "~/entities/shop/shop"
import { useOnline } from "~/lib/browser"
import { rich } from "~/lib/rich-text"
import { useSite } from "~/lib/site"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { ActionBar } from "~/ui/action-bar"
import { BrandIcon } from "~/ui/brand-icon"
import { Button, buttonClass, ButtonLink } from "~/ui/button"
import { Notice } from "~/ui/notice"
import { Container, PageHeading } from "~/ui/page"
import { Panel } from "~/ui/panel"
import { StatusNotice, StatusPanel } from "./order-status"

const FOLLOW = { staleTime: 0, refetchInterval: 20_000 }

export function OrderPage({ token, loaded }: { token: string; loaded: ChatOrder }): ReactNode {
  const order = useLoadedQuery({ ...chatOrderQuery(token), ...FOLLOW }, loaded)
  const url = useSite().publicUrl + localePath(orderPath(token))
  const isStaff = (useAccount().account?.role ?? "customer") !== "customer"
  const { status, pickup, balance } = order
  const { message, apps } = useChat(order, url)
  const [chat] = apps
  const reviews = useReviewPanel(status === "delivered")
  const toArrange =
    status === "new" || status === "confirmed" || (pickup && status === "dispatched")
  return (
    <Container width="medium" className="lg:pb-10 print:p-0">
      <ReceiptHead order={order} />
      <div className="print:hidden">
        <PageHeading title={t("Order #{number}", { number: order.number })} />
        <OfflineNotice />
        {isStaff && (
          <ButtonLink
            to={`/staff/orders?search=${order.number}`}
            prefetch="none"
            variant="soft"
            className="mb-4"
          >
            {t("Find It at the Desk")}
          </ButtonLink>
        )}
      </div>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-8 print:block">
        <div className="space-y-4">
          <StatusNotice order={order} />
          <Panel title={t("Order Summary")}>
            <SoldLines lines={order.items} />
            <OrderBalance order={order} />
            <Button
              variant="secondary"
              className="mt-5 w-full print:hidden"
              onClick={() => print()}
            >
              <Printer className="size-4" />
              {t("Print Receipt")}
            </Button>
          </Panel>
          <PlanPanel plan={order.plan} />
          {reviews && <reviews.ReviewPanel token={token} />}
          <StatusPanel order={order} />
        </div>
        <div className="space-y-4 print:mt-4">
          <BackToChat message={message} apps={apps} isNew={status === "new"} />
          <HowToPay order={order} />
          <div className="space-y-4 print:hidden">
            {toArrange && (
              <Panel title={pickup ? t("Pickup and payment") : t("Delivery and payment")}>
                <DeliveryTerms pickup={pickup} />
              </Panel>
            )}
            <ButtonLink to="/" variant="ghost" className="w-full">
              {t("Continue Shopping")}
            </ButtonLink>
          </div>
        </div>
      </div>
      <ActionBar
        label={balance < 0 ? t("Refund due") : t("Left to pay")}
        value={formatRupees(Math.abs(balance))}
        className="lg:hidden print:hidden"
      >
        {chat && (
          <a
            href={chat.link}
            target={chatTarget(chat)}
            rel="noreferrer"
            className={buttonClass({ className: "min-h-12" })}
          >
            <BrandIcon name={chat.channel} />
            {t("Open {name}", { name: chat.name })}
          </a>
        )}
      </ActionBar>
    </Container>
  )
}

/** Its form is heavy, and only a delivered order needs it. */
function useReviewPanel(isDelivered: boolean): typeof import("./review-panel") | undefined {
  const { data } = useQuery({
    queryKey: ["review-panel"],
    queryFn: () => import("./review-panel"),
    enabled: isDelivered,
    staleTime: Infinity,
  })
  return isDelivered ? data : undefined
}

function OfflineNotice(): ReactNode {
  if (useOnline()) return null
  return (
    <Notice
      role="status"
      tone="warning"
      icon={WifiOff}
      title={t("You are offline")}
      className="mb-4"
    >
      {t("This is the order as it last stood. It is brought up to date when you are back.")}
    </Notice>
  )
}

function HowToPay({ order }: { order: ChatOrder }): ReactNode {
  if (!order.payment_instructions) return null
  return (
    <Panel title={t("How to pay")} className="break-inside-avoid">
      <p className="-mt-2 text-sm text-muted">
        {rich("{amount} is left to pay.", { amount: <Rupees amount={order.balance} /> })}
        {order.status === "new" && ` ${t("Wait for the shop’s reply before you send any money.")}`}
      </p>
      <p dir="auto" className="mt-3 rounded-md bg-surface p-4 text-sm whitespace-pre-line">
        {order.payment_instructions}
      </p>
    </Panel>
  )
}

/** Takes the place of the page's heading and status on paper. */
function ReceiptHead({ order }: { order: ChatOrder }): ReactNode {
  const { name, contacts } = useShop()
  const { address, phone, whatsapp, email } = contacts
  const step = statusWords(order.status, order.pickup).step
  const turn = turnOf(order, order.items)
  const at = order.history[order.history.length - 1]?.at
  return (
    <div className="mb-6 hidden grid-cols-2 gap-6 text-sm print:grid">
      <div>
        <p className="mb-1 text-2xl font-bold tracking-tight">
          <bdi>{name}</bdi>
        </p>
        <Lines
          texts={[address, phone, whatsapp && t("WhatsApp {whatsapp}", { whatsapp }), email]}
        />
      </div>
      <div className="text-end">
        <p className="mb-1 text-2xl font-semibold tracking-tight">
          {t("Receipt #{number}", { number: order.number })}
        </p>
        <Lines
          texts={[
            at ? `${step} ${formatShopTime(at)}` : step,
            turn && statusWords(order.status, order.pickup, turn).step,
            order.courier && t("Courier: {courier}", { courier: order.courier }),
            order.tracking_number &&
              t("Tracking: {tracking_number}", { tracking_number: order.tracking_number }),
          ]}
        />
      </div>
    </div>
  )
}

function Lines({ texts }: { texts: (string | null)[] }): ReactNode {
  return texts.filter(Boolean).map((text) => (
    <p key={text}>
      <bdi>{text}</bdi>
    </p>
  ))
}

interface Chat {
  message: string
  apps: ChatApp[]
}

function useChat(order: ChatOrder, url: string): Chat {
  const { name, contacts } = useShop()
  const summary = { ...order, shopName: name, recorded: { number: order.number, url } }
  // The shop may not have heard of a new order yet, so the whole of it goes into the chat.
  const isNew = order.status === "new"
  const message = isNew
    ? orderMessage(summary)
    : t("Hello {name}, about order #{number}:\n{url}", { name, number: order.number, url })
  const links = isNew ? orderLinks(contacts, summary) : chatLinks(contacts, message)
  return { message, apps: chatApps(contacts, links) }
}

function BackToChat({ message, apps, isNew }: Chat & { isNew: boolean }): ReactNode {
  const copy = (): void => void copyOrder(message)

  return (
    <Panel title={t("Back to the chat")} className="print:hidden">
      <div className="space-y-2">
        <p className="-mt-2 pb-2 text-sm text-muted">
          {isNew
            ? t("Not sent yet, or want to change something? Write to the shop.")
            : t("A question about this order? Write to the shop.")}
        </p>
        {apps.map((app) => (
          <ChatLink key={app.channel} app={app} onClick={app.takesText ? undefined : copy} />
        ))}
        {apps.length === 0 && <OtherContacts message={message} />}
        <Button variant="secondary" className="w-full" onClick={copy}>
          <Copy className="size-4" />
          {t("Copy Order")}
        </Button>
        <details className="-mb-3">
          <summary className="py-3 text-sm font-medium text-accent">
            {t("Show the message")}
          </summary>
          <MessageText message={message} linked apps={apps} />
        </details>
      </div>
    </Panel>
  )
}
