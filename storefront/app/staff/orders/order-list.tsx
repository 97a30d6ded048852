import { clsx } from "clsx"
import { ClipboardList, Download } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { DeskRow } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { describeVariant } from "#contract/product"
import { MAX_BULK_ORDERS } from "#contract/shipping"
import { formatAge, formatShopTime } from "#contract/time"
import type { Api } from "~/lib/api"
import { countOf } from "~/lib/count-of"
import { lastPage, pagingOf } from "~/lib/paging"
import { deskOrderPath } from "~/staff/addresses"
import { SelectBox, SelectButtons, useSelection, type BulkSelection } from "~/staff/bulk"
import { CountTabs } from "~/staff/count-tabs"
import { LoadStatus, useOwnRules } from "~/staff/queries"
import { localPhone } from "~/staff/text"
import { buttonClass, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { PageLinks } from "~/ui/page-links"
import { Tags, type Tag } from "~/ui/tags"
import {
  exportAddress,
  OCCASIONAL_TABS,
  PAGE_SIZE,
  TAB_NAMES,
  TABS,
  viewAddress,
  viewFilter,
  type DeskView,
} from "./desk-view"
import { ImeiHistory } from "./imei-history"
import { readOrders, useDeskOrders, useTabCounts } from "./queries"
import { orderTags } from "./words"

export function OrderList({ view }: { view: DeskView }): ReactNode {
  const query = useDeskOrders({ ...viewFilter(view), ...pagingOf(view.page, PAGE_SIZE) })
  const { data } = query
  const selection = useSelection<number>("orders")
  const mayExport = useOwnRules().exports && !selection.ids
  const readAll = async (api: Api): Promise<number[]> =>
    (await readOrders(api, { ...viewFilter(view), limit: MAX_BULK_ORDERS })).orders.map(
      ({ number }) => number,
    )
  return (
    <>
      <LoadStatus of="the orders" query={query} />
      {data?.imei_history && data.imei_history.length > 0 && (
        <ImeiHistory sales={data.imei_history} />
      )}
      {data?.orders.length === 0 && <NoOrders view={view} />}
      {data && data.orders.length > 0 && (
        <div>
          <div className="-me-2 flex items-center">
            <p role="status" className="grow text-sm text-muted">
              {countOf(data.count, "order")}
              {view.search && " found, in all states"}
              {view.courier && ` with ${view.courier}`}
            </p>
            {mayExport && (
              <a
                href={exportAddress(view)}
                download
                className={buttonClass({ variant: "ghost", size: "compact" })}
              >
                <Download className="size-4" />
                Export
              </a>
            )}
            <SelectButtons selection={selection} count={data.count} readAll={readAll} />
          </div>
          <ul aria-label="Orders" className="divide-y divide-line border-t border-line">
            {data.orders.map((order) => (
              <DeskOrderRow key={order.id} order={order} selection={selection} />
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

interface RowProps {
  order: DeskRow
  selection?: BulkSelection<number>
  className?: string
}

export function DeskOrderRow({ order, selection, className }: RowProps): ReactNode {
  const { number, customer, lines, courier, refusals, dispatched_at, created_at } = order
  const name = (
    <>
      #{number} <bdi>{customer.name ?? (customer.phone && localPhone(customer.phone))}</bdi>
    </>
  )
  const since = (order.status === "dispatched" && dispatched_at) || created_at
  const warnings = [order.overdue && "Overdue", refusals > 0 && `Refused ${refusals} before`]
  const tags = [
    ...orderTags(order),
    ...warnings.flatMap((text): Tag | [] => (text ? { tone: "warning", text } : [])),
  ]

  return (
    <li className={clsx("relative flex gap-3 py-2 text-sm hover:bg-surface", className)}>
      {selection?.ids && <SelectBox selection={selection} id={number} name={`#${number}`} />}
      <div className="min-w-0 grow">
        <div className="flex justify-between gap-3 font-semibold">
          {selection?.ids ? (
            <span className="truncate">{name}</span>
          ) : (
            <Link to={deskOrderPath(order.id)} className="truncate after:absolute after:inset-0">
              {name}
            </Link>
          )}
          <span className="whitespace-nowrap tabular-nums">{formatRupees(order.total)}</span>
        </div>
        <p dir="auto" className="truncate">
          {lines
            .map(
              (line) =>
                `${line.quantity > 1 ? `${line.quantity} × ` : ""}${describeVariant(line, line)}`,
            )
            .join(", ")}
        </p>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3 text-xs text-muted">
          <p className="max-w-full truncate">
            <time dateTime={since} title={formatShopTime(since)}>
              {formatAge(since)}
            </time>
            {[order.pickup ? "Pickup" : customer.city, courier].map(
              (fact, place) =>
                fact && (
                  <span key={place}>
                    {" "}
                    · <bdi>{fact}</bdi>
                  </span>
                ),
            )}
          </p>
          <Tags quiet tags={tags} />
        </div>
      </div>
    </li>
  )
}

function NoOrders({ view: { search } }: { view: DeskView }): ReactNode {
  const hasOthers = Boolean(useTabCounts()?.all)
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
      {hasOthers && (
        <ButtonLink to={viewAddress({ tab: "all" })} variant="outline">
          Show All Orders
        </ButtonLink>
      )}
    </EmptyState>
  )
}

export function StateTabs({ view }: { view: DeskView }): ReactNode {
  const counts = useTabCounts()
  if (counts?.all === 0) return null
  const current = view.courier ? undefined : view.tab
  const tabs = TABS.filter(
    (tab) => tab === current || counts?.[tab] || !OCCASIONAL_TABS.includes(tab),
  ).map((tab) => ({
    name: TAB_NAMES[tab],
    address: viewAddress({ tab }),
    count: counts?.[tab],
    current: tab === current,
  }))
  return <CountTabs label="States" tabs={tabs} />
}
