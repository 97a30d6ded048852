import type { CheckoutResult } from "#contract/checkout"
import { skipToken, type QueryClient, type UseQueryOptions } from "@tanstack/react-query"
import { storedAccountId, storedOwner } from "~/features/account/session/browser-owner"
import { QUOTE_KEY } from "~/features/cart/use-checked-cart"
import { rememberOrder } from "~/features/orders/remembered/stored-orders"
import { shopQuery } from "~/features/shop/use-shop"
import { browserApi } from "~/lib/api"
import { deadline } from "~/lib/deadline"
import type { OrderRequest } from "./order-request"
import { postOrder } from "./post-order"
import { orderToken, withAnswer } from "./progress"
import { changeProgress } from "./stored-progress"

const RETRY_MS = 15_000

/**
 * A query rather than a mutation, because the key makes the post safe to repeat: it is asked again
 * after a reload, on coming back from the chat and on reconnecting, until the shop has answered.
 */
export function recordingQuery(
  request: OrderRequest | null,
): UseQueryOptions<CheckoutResult | null> {
  return {
    queryKey: ["recording", request?.key],
    queryFn: request ? ({ client }) => record(request, client) : skipToken,
    staleTime: 0,
    retry: false,
    refetchInterval: RETRY_MS,
  }
}

async function record(request: OrderRequest, client: QueryClient): Promise<CheckoutResult | null> {
  const byGuest = storedAccountId.get() === null
  const { turn } = storedOwner.get()
  // Some browsers drop other requests as soon as the form's post begins to leave the page.
  const result = await postOrder(browserApi, request, { keepalive: true, signal: deadline() })
  if (!result) {
    // The SDK drops the refusal's body, and with it the quote that says what changed.
    const stale = [[QUOTE_KEY], shopQuery.queryKey]
    await Promise.all(stale.map((queryKey) => client.invalidateQueries({ queryKey })))
  }
  // An account keeps its own orders, and whoever pressed may have left while the shop answered.
  if (result && byGuest && storedOwner.get().turn === turn) rememberOrder(orderToken(result.order))
  changeProgress((progress) => withAnswer(progress, request, result && result.order))
  return result
}
