import type { DeskRow } from "#contract/desk"
import { ClipboardList, Download } from "lucide-react"
import type { ReactNode } from "react"
import { PageLinks } from "~/features/catalog/pagination"
import { OrderRow } from "~/features/orders/order-row"
import { countOf } from "~/lib/count-of"
import { buttonClass, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadStatus } from "../../load-status"
import { deskOrderPath } from "../addresses"
import { useDeskOrders } from "../desk-queries"
import { localPhone, orderTags } from "../words"
import { exportAddress, PAGE_SIZE, viewAddress, viewFilter, type DeskView } from "./desk-view"
import { ImeiStory } from "./imei-story"

export function OrderList({ view }: { view: DeskView }): ReactNode {
  const paging = { limit: PAGE_SIZE, offset: (view.page - 1) * PAGE_SIZE }
  const query = useDeskOrders({ ...viewFilter(view), ...paging })
  const { data } = query
  return (
    <>
      <LoadStatus of="the orders" query={query} />
      {data?.story && data.story.length > 0 && <ImeiStory story={data.story} />}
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
            last={Math.ceil(data.count / PAGE_SIZE)}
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
