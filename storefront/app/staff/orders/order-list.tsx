import { clsx } from "clsx"
import { ChevronRight, ClipboardList, Download, TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { DeskRow, ImeiOutcome, ImeiSale } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { formatShopTime } from "#contract/time"
import { OrderRow } from "~/entities/order/order-row"
import { countOf } from "~/lib/count-of"
import { lastPage, pagingOf } from "~/lib/paging"
import { deskOrderPath } from "~/staff/addresses"
import { CountTabs } from "~/staff/count-tabs"
import { LoadStatus } from "~/staff/queries"
import { ActorAndTime, localPhone } from "~/staff/text"
import { buttonClass, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Notice } from "~/ui/notice"
import { PageLinks } from "~/ui/page-links"
import { Panel } from "~/ui/panel"
import {
  exportAddress,
  PAGE_SIZE,
  TAB_NAMES,
  TABS,
  viewAddress,
  viewFilter,
  type DeskView,
  type Tab,
} from "./desk-view"
import { useDeskOrders, useDeskSummary } from "./queries"
import { orderTags } from "./words"

export function OrderList({ view }: { view: DeskView }): ReactNode {
  const query = useDeskOrders({ ...viewFilter(view), ...pagingOf(view.page, PAGE_SIZE) })
  const { data } = query
  return (
    <>
      <LoadStatus of="the orders" query={query} />
      {data?.imei_history && data.imei_history.length > 0 && (
        <ImeiHistory sales={data.imei_history} />
      )}
      {data?.orders.length === 0 && <NoOrders view={view} />}
      {data && data.orders.length > 0 && (
        <div>
          <div className="flex items-center justify-between">
            <p role="status" className="text-sm text-muted">
              {countOf(data.count, "order")}
              {view.search && " found, in all states"}
            </p>
            <a
              href={exportAddress(view)}
              download
              className={buttonClass({ variant: "ghost", size: "compact", className: "-me-2" })}
            >
              <Download className="size-4" />
              Export
            </a>
          </div>
          <ul aria-label="Orders" className="divide-y divide-line border-t border-line">
            {data.orders.map((order) => (
              <Row key={order.id} order={order} />
            ))}
          </ul>
          <PageLinks
            current={view.page}
            last={lastPage(data.count, PAGE_SIZE)}
            addressOf={(page) => viewAddress({ ...view, page })}
          />
        </div>
      )}
    </>
  )
}

function Row({ order }: { order: DeskRow }): ReactNode {
  const { phone } = order.customer
  const name = (
    <>
      #{order.number} <bdi>{order.customer.name ?? (phone && localPhone(phone))}</bdi>
    </>
  )
  return <OrderRow order={order} name={name} to={deskOrderPath(order.id)} tags={orderTags(order)} />
}

function NoOrders({ view: { search } }: { view: DeskView }): ReactNode {
  return (
    <EmptyState
      icon={ClipboardList}
      title={search ? "No order matches" : "No orders here"}
      description={
        search
          ? "Try its number, a name, a phone or an IMEI, or paste the customer’s whole message."
          : "They appear as they come, without a reload."
      }
    >
      <ButtonLink to={viewAddress({ tab: "all" })} variant="outline">
        Show All Orders
      </ButtonLink>
    </EmptyState>
  )
}

export function StateTabs({ current }: { current: Tab }): ReactNode {
  const summary = useDeskSummary()
  const counts = summary && {
    ...summary.counts,
    unpaid: summary.unpaid.count,
    all: Object.values(summary.counts).reduce((sum, count) => sum + count, 0),
  }
  const tabs = TABS.map((tab) => ({
    name: TAB_NAMES[tab],
    address: viewAddress({ tab }),
    count: counts?.[tab],
    current: tab === current,
  }))
  return <CountTabs label="States" tabs={tabs} />
}

export function MoneySummary(): ReactNode {
  const { received, unpaid } = useDeskSummary() ?? {}
  return (
    <section aria-label="Money" className="grid-cols-3 rounded-lg bg-surface tabular-nums md:grid">
      <dl className="col-span-2 grid grid-cols-2 gap-4 px-4 py-3 md:px-6 md:py-4">
        <Received name="Received today" amount={received?.today} />
        <Received name="This month" amount={received?.month} />
      </dl>
      <Link
        to={viewAddress({ tab: "unpaid" })}
        className="flex min-h-11 items-center gap-2 border-line ps-4 pe-3 text-sm max-md:border-t md:border-s md:ps-6"
      >
        <span className="flex grow justify-between md:flex-col">
          <span className="text-muted md:text-xs">Delivered, unpaid</span>
          <span
            className={clsx(
              "font-semibold md:text-2xl md:tracking-tight",
              unpaid?.count && "text-warning",
            )}
          >
            {rupeesOrDash(unpaid?.amount)}
          </span>
        </span>
        <ChevronRight className="size-4 shrink-0 text-line-strong rtl:mirror" />
      </Link>
    </section>
  )
}

function Received({ name, amount }: { name: string; amount: number | undefined }): ReactNode {
  return (
    <div>
      <dt className="text-xs text-muted">{name}</dt>
      <dd className="font-semibold tracking-tight md:text-2xl">{rupeesOrDash(amount)}</dd>
    </div>
  )
}

function rupeesOrDash(amount: number | undefined): string {
  return amount === undefined ? "–" : formatRupees(amount)
}

const IMEI_OUTCOMES: Record<ImeiOutcome, string> = {
  out: "Has not come back",
  maybe_returned: "A phone of this line was returned, and it may be this one",
  returned: "Returned",
  came_back: "Came back unsold",
  undone: "Never left: the dispatch was undone",
}

function ImeiHistory({ sales }: { sales: ImeiSale[] }): ReactNode {
  const out = sales.filter(({ outcome }) => outcome === "out")
  return (
    <Panel title="This phone’s history" className="mb-3">
      <ol className="space-y-3 text-sm">
        {sales.map(({ order_id, number, title, outcome, back_at, reason, ...actor }, place) => (
          <li key={place}>
            <p>
              <bdi>{title}</bdi> left on{" "}
              <Link to={deskOrderPath(order_id)} className="font-medium text-accent underline">
                order #{number}
              </Link>
            </p>
            <ActorAndTime {...actor} />
            <p className="mt-1 font-medium">
              {IMEI_OUTCOMES[outcome]}
              {back_at && `, ${formatShopTime(back_at)}`}
            </p>
            <bdi>{reason}</bdi>
          </li>
        ))}
      </ol>
      {out.length > 1 && (
        <Notice
          tone="warning"
          icon={TriangleAlert}
          title="It is out on more than one order"
          className="mt-3"
        >
          <p>Correct the IMEI on the wrong one, or record its return.</p>
        </Notice>
      )}
    </Panel>
  )
}
