import { useQueries } from "@tanstack/react-query"
import { ReceiptText } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { turnOf } from "#contract/order"
import { chatOrderQuery } from "~/entities/order/chat-order"
import { OwnOrderRow } from "~/entities/order/order-row"
import { storedOrders } from "~/entities/order/remembered"
import { statusOf } from "~/lib/api"
import { useStoredValue } from "~/lib/stored-value"
import { Button, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { LoadingRows, RetryNotice } from "~/ui/loading"
import { Container, PageHeading } from "~/ui/page"

export function MyOrdersPage(): ReactNode {
  const tokens = useStoredValue(storedOrders)
  const reads = useQueries({ queries: (tokens ?? []).map(chatOrderQuery) })
  const failed = reads.filter(({ error }) => error && statusOf(error) !== 404)
  const loading = !tokens || reads.some(({ isPending }) => isPending)
  const orders = reads.flatMap(({ data: order }, place) => {
    const [placed] = order?.history ?? []
    if (!order || !placed) return []
    const titles = order.items.map(({ title }) => title)
    const turn = turnOf(order, order.items)
    return { ...order, titles, turn, created_at: placed.at, token: tokens?.[place] ?? null }
  })

  return (
    <Container width="narrow">
      <PageHeading
        title={t("My Orders")}
        description={t("Placed in this browser, without an account.")}
      />
      {failed.length > 0 && (
        <RetryNotice
          title={t("Could not load your orders")}
          onRetry={() => failed.map(({ refetch }) => refetch())}
        />
      )}
      {loading && <LoadingRows label={t("Loading your orders...")} />}
      {!loading && orders.length > 0 && (
        <>
          <ul aria-label={t("Orders")} className="divide-y divide-line border-y border-line">
            {orders.map((order) => (
              <OwnOrderRow key={order.number} order={order} />
            ))}
          </ul>
          <Button variant="ghost" size="compact" className="-ms-2 mt-2" onClick={forget}>
            {t("Forget Them on This Device")}
          </Button>
        </>
      )}
      {!loading && orders.length + failed.length === 0 && (
        <EmptyState
          icon={ReceiptText}
          title={t("No orders here")}
          description={t(
            "An order’s link is also in your chat with the shop. Those that you placed while signed in are in your profile.",
          )}
        >
          <ButtonLink to="/">{t("Continue Shopping")}</ButtonLink>
        </EmptyState>
      )}
    </Container>
  )
}

function forget(): void {
  storedOrders.set([])
}
