import { skipToken, type QueryClient, type UseQueryOptions } from "@tanstack/react-query"
import type { CheckoutResult } from "#contract/checkout"
import { changeCart } from "~/entities/cart/cart"
import { QUOTE_KEY } from "~/entities/cart/quote"
import { orderToken } from "~/entities/order/chat-order"
import { changePreferences } from "~/entities/order/customer-details"
import { rememberOrder } from "~/entities/order/remembered"
import { accountQuery } from "~/entities/session/account"
import { storedAccountId, storedOwner } from "~/entities/session/browser-owner"
import { browserApi, timeoutSignal } from "~/lib/api"
import type { StoredValue } from "~/lib/stored-value"
import { withAnswer, type Progress } from "./progress"
import { postOrder, type OrderRequest } from "./request"

const RETRY_MS = 15_000

/**
 * A query rather than a mutation, because the key makes the post safe to repeat: it is asked again
 * after a reload, on coming back from the chat and on reconnecting, until the shop has answered.
 * It gives `null` for a refusal.
 */
export function recordingQuery(
  store: StoredValue<Progress>,
  request: OrderRequest | null,
): UseQueryOptions<CheckoutResult | null> {
  return {
    queryKey: ["recording", request?.key],
    queryFn: request ? ({ client }) => record(store, request, client) : skipToken,
    staleTime: 0,
    retry: false,
    refetchInterval: RETRY_MS,
  }
}

async function record(
  store: StoredValue<Progress>,
  request: OrderRequest,
  client: QueryClient,
): Promise<CheckoutResult | null> {
  const wasSignedIn = storedAccountId.get() !== null
  const { generation } = storedOwner.get()
  const isStillHere = (): boolean => storedOwner.get().generation === generation
  // Some browsers drop other requests as soon as the form's post begins to leave the page.
  const answer = await postOrder(browserApi, request, { keepalive: true, signal: timeoutSignal() })
  if ("refused" in answer) {
    // The page then shows what has changed.
    const stale = [QUOTE_KEY, "shop", "product"]
    await Promise.all(stale.map((name) => client.invalidateQueries({ queryKey: [name] })))
    store.set(withAnswer(store.get(), request, answer))
    return null
  }

  const {
    in_account,
    replaced,
    order: { number, url },
  } = answer
  const recorded = { number, url, in_account, replaced }
  if (!request.direct) markCart(request, number)
  if (!isStillHere()) return answer
  store.set(withAnswer(store.get(), request, recorded))
  if (in_account) return answer

  rememberOrder(orderToken(recorded))
  if (!wasSignedIn) return answer
  await client.prefetchQuery({ ...accountQuery, staleTime: 0 })
  if (isStillHere() && storedAccountId.get() === null) {
    // The session had ended, which has just hidden all that was stored. The order stays in sight.
    rememberOrder(orderToken(recorded))
    changePreferences({ pickup: request.pickup })
    store.set({ attempt: null, recorded: { ...recorded, request: { ...request, customer: {} } } })
  }
  return answer
}

function markCart({ items }: OrderRequest, ordered_as: number): void {
  const ordered = items.map(({ variant_id }) => variant_id)
  changeCart((lines) =>
    lines.map((line) => (ordered.includes(line.variant_id) ? { ...line, ordered_as } : line)),
  )
}
