import type { OwnOrder } from "#contract/account"
import { useInfiniteQuery } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { OwnOrderRow } from "~/features/orders/order-row"
import { Button, ButtonLink } from "~/ui/button"
import { LoadingRows } from "~/ui/loading-rows"
import { Panel } from "~/ui/panel"
import { RetryNotice } from "~/ui/retry-notice"
import { useSessionApi } from "../session/use-session-api"

const PAGE_SIZE = 5

export function OrdersPanel({ accountId }: { accountId: string }): ReactNode {
  const api = useSessionApi()
  const list = useInfiniteQuery({
    queryKey: ["own-orders", accountId],
    queryFn: ({ pageParam: offset }) =>
      api<{ orders: OwnOrder[]; count: number }>("/store/account/orders", {
        query: { limit: PAGE_SIZE, offset },
      }),
    initialPageParam: 0,
    getNextPageParam: ({ count }, _, offset) =>
      offset + PAGE_SIZE < count ? offset + PAGE_SIZE : undefined,
    staleTime: 0,
    retry: false,
  })
  // An order placed between two pages pushes one onto both.
  const orders = new Map(
    list.data?.pages.flatMap((page) => page.orders.map((order) => [order.number, order])),
  )

  return (
    <Panel title="My orders">
      {list.isPending && <LoadingRows label="Loading your orders..." />}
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
          title="Could not load your orders"
          onRetry={() => (list.isFetchNextPageError ? list.fetchNextPage() : list.refetch())}
        />
      )}
      {list.isSuccess && list.hasNextPage && (
        <Button variant="outline" className="mt-2 w-full" onClick={() => void list.fetchNextPage()}>
          {list.isFetchingNextPage ? "Loading..." : "Show More"}
        </Button>
      )}
    </Panel>
  )
}

function NoOrders(): ReactNode {
  return (
    <>
      <p className="-mt-3 mb-4 text-sm text-muted">
        No orders yet. Those that you place while signed in appear here.
      </p>
      <ButtonLink to="/" variant="outline">
        Continue Shopping
      </ButtonLink>
    </>
  )
}
