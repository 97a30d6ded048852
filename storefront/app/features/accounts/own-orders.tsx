import type { ReactNode } from "react"
import { t } from "#contract/language"
import { OwnOrderRow } from "~/entities/order/order-row"
import { useSessionApi } from "~/entities/session/api"
import { ButtonLink } from "~/ui/button"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { LoadingRows, RetryNotice } from "~/ui/loading"
import { Panel } from "~/ui/panel"

const PAGE_SIZE = 5

export function OrdersPanel({ accountId }: { accountId: string }): ReactNode {
  const api = useSessionApi()
  const list = useGrowingList({
    queryKey: ["own-orders", accountId],
    fetchPage: (query) => api("GET /store/account/orders", { query }),
    limit: PAGE_SIZE,
  })
  // An order placed between two pages pushes one onto both.
  const orders = new Map(
    list.data?.pages.flatMap((page) => page.orders.map((order) => [order.number, order])),
  )

  return (
    <Panel title={t("My orders")}>
      {list.isPending && <LoadingRows label={t("Loading your orders...")} />}
      {list.isSuccess && orders.size === 0 && <NoOrders />}
      {orders.size > 0 && (
        <ul className="-mt-2 divide-y divide-line">
          {Array.from(orders.values(), (order) => (
            <OwnOrderRow key={order.number} order={order} />
          ))}
        </ul>
      )}
      {list.isError && (
        <RetryNotice
          title={t("Could not load your orders")}
          onRetry={() => (list.isFetchNextPageError ? list.fetchNextPage() : list.refetch())}
        />
      )}
      {list.isSuccess && (
        <MoreButton list={list} className="mt-2 w-full">
          {t("Show More")}
        </MoreButton>
      )}
    </Panel>
  )
}

function NoOrders(): ReactNode {
  return (
    <>
      <p className="-mt-3 mb-4 text-sm text-muted">
        {t("No orders yet. Those that you place while signed in appear here.")}
      </p>
      <ButtonLink to="/" variant="outline">
        {t("Continue Shopping")}
      </ButtonLink>
    </>
  )
}
