import {
  Banknote,
  BellRing,
  Boxes,
  CalendarClock,
  Camera,
  Clock,
  Package,
  ScanBarcode,
  Truck,
  Undo2,
  Wallet,
  type LucideIcon,
} from "lucide-react"
import type { ReactNode } from "react"
import { useAccount } from "~/entities/session/account"
import { pagingOf } from "~/lib/paging"
import { AssistantActs } from "~/staff/accounts/assistant-acts"
import { viewAddress, type Tab } from "~/staff/orders/desk-view"
import { MoneySummary } from "~/staff/orders/money-summary"
import { DeskOrderRow } from "~/staff/orders/order-list"
import { useDeskOrders, useTabCounts } from "~/staff/orders/queries"
import { useStaffCatalog } from "~/staff/products/queries"
import { FirstRun } from "~/staff/shop/first-run"
import { useStockAlerts } from "~/staff/stock/alerts"
import { COURIERS_PATH, DESK_PATH, PHOTOS_PATH, PRICES_PATH, productsAddress } from "./addresses"
import { AlertsOffer } from "./installed-app"
import { LinkRow, RowGroup } from "./link-row"
import { LoadStatus } from "./queries"

/** What needs doing now. A row shows only while it has something to count. */
export function Today(): ReactNode {
  const isOwner = useAccount().account?.role === "owner"
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 xl:grid-cols-2">
      <div className="col-span-full">
        <MoneySummary />
      </div>
      <div className="space-y-5 empty:hidden">
        <NewOrders />
        <Tasks />
      </div>
      <div className="space-y-5">
        <FirstRun />
        <AlertsOffer />
        {isOwner && <AssistantActs />}
      </div>
    </div>
  )
}

const NEWEST = 3

function NewOrders(): ReactNode {
  const query = useDeskOrders({ status: "new", limit: NEWEST })
  const { orders = [], count = 0 } = query.data ?? {}
  return (
    <>
      <LoadStatus of="the orders" query={query} />
      {count > 0 && (
        <RowGroup title="New orders">
          {orders.map((order) => (
            <DeskOrderRow key={order.id} order={order} className="px-4" />
          ))}
          {count > NEWEST && <LinkRow to={DESK_PATH} title={`All ${count} new orders`} />}
        </RowGroup>
      )}
    </>
  )
}

function Tasks(): ReactNode {
  const orders = useTabCounts()
  const products = useStaffCatalog({ limit: 1 }).data?.counts
  const waiting = useStockAlerts(pagingOf(1, 1)).data?.back_count

  const tab = (name: Tab): [number | undefined, string] => [
    orders?.[name],
    viewAddress({ tab: name }),
  ]
  const tasks: [
    count: number | undefined,
    to: string,
    title: string,
    LucideIcon,
    urgent?: boolean,
  ][] = [
    [...tab("confirmed"), "Pack and dispatch", Package],
    [...tab("untracked"), "Add tracking numbers", ScanBarcode],
    [...tab("overdue"), "Chase overdue parcels", Clock, true],
    [...tab("returning"), "Take in returned parcels", Undo2],
    [...tab("missed"), "Remind of missed payments", CalendarClock, true],
    [...tab("to_refund"), "Pay customers back", Wallet, true],
    [waiting, "/staff/demand", "Tell shoppers that it is back", BellRing],
    [products?.low_stock, productsAddress({ concern: "low_stock" }), "Restock products", Boxes],
    [products?.no_photo, PHOTOS_PATH, "Add missing photos", Camera],
  ]
  if (products?.all === 0 && orders?.all === 0) return null
  return (
    <RowGroup title="To do">
      {tasks.map(([count, to, title, icon, urgent]) =>
        count ? (
          <LinkRow
            key={to}
            {...{ to, title, icon, urgent }}
            value={count.toLocaleString("en-US")}
          />
        ) : null,
      )}
      {Boolean(orders?.dispatched || orders?.unpaid) && (
        <LinkRow to={COURIERS_PATH} icon={Truck} title="Settle a courier’s statement" />
      )}
      <LinkRow to={PRICES_PATH} icon={Banknote} title="Update prices" />
    </RowGroup>
  )
}
