import {
  skipToken,
  useQuery,
  useQueryClient,
  type QueryClient,
  type UseQueryOptions,
} from "@tanstack/react-query"
import type { Channel, CheckoutResult } from "#contract/checkout"
import type { OrderStatus } from "#contract/order"
import { orderMessage, type OrderSummary } from "#contract/order-message"
import { cartItems } from "~/entities/cart/cart"
import { QUOTE_KEY, type LiveCart } from "~/entities/cart/checked-cart"
import { chatOrderQuery } from "~/entities/order/chat-order"
import { trimDetails, usePhone, type Preferences } from "~/entities/order/customer-details"
import { rememberOrder } from "~/entities/order/remembered"
import { accountQuery } from "~/entities/session/account"
import { storedAccountId, storedOwner } from "~/entities/session/browser-owner"
import { shopQuery, useShop } from "~/entities/shop/shop"
import { browserApi, statusOf, timeoutSignal } from "~/lib/api"
import type { AwaitedText } from "~/lib/clipboard"
import { useStoredValue } from "~/lib/stored-value"
import { isSameOrder, postOrder, type OrderContents, type OrderRequest } from "./order-request"
import {
  changeProgress,
  nextRequest,
  NO_PROGRESS,
  orderToken,
  storedProgress,
  unansweredRequest,
  withAnswer,
  type RecordedOrder,
} from "./progress"

export interface Press {
  request: OrderRequest
  /** A promise while the shop is asked for the order's number. A refusal makes it `null`. */
  message: AwaitedText
}

export interface Checkout extends ShownOrder, OrderProgress {
  unreachable: boolean
  /** Starts to record the order, once. It returns at once: a browser lets only a tap copy or open. */
  press: (channel: Channel, onUnreachable?: () => void) => Press
}

export function useCheckout(cart: LiveCart, preferences: Preferences): Checkout {
  const client = useQueryClient()
  const { contents, summary: unnumbered, phoneError } = useOrderContents(cart, preferences)
  const progress = useProgress(contents)
  const { recorded } = progress
  const summary = { ...unnumbered, recorded: recorded ?? undefined }
  const unreachable =
    !recorded && (cart.check === "unreachable" || progress.unanswered === "failed")

  function press(channel: Channel, onUnreachable?: () => void): Press {
    const message = orderMessage(summary)
    if (recorded) return { request: recorded.request, message }

    const request = nextRequest(storedProgress.get(), contents, channel)
    storedProgress.set({ ...storedProgress.get(), attempt: { request, refused: false } })
    if (unreachable) return { request, message }

    const numbered = client.fetchQuery(recordingQuery(request)).then(
      (result) => result?.message ?? null,
      () => {
        onUnreachable?.()
        return message
      },
    )
    return { request, message: numbered }
  }

  return { ...progress, contents, summary, phoneError, unreachable, press }
}

interface ShownOrder {
  /** As the shop is asked for it. */
  contents: OrderContents
  /** As the message tells it. */
  summary: OrderSummary
  phoneError: string | undefined
}

function useOrderContents(cart: LiveCart, preferences: Preferences): ShownOrder {
  const shop = useShop()
  const pickup = shop.pickup && preferences.pickup
  const customer = trimDetails(preferences.details, pickup)
  const phone = usePhone(customer.phone)
  const totals = pickup
    ? { ...cart.totals, delivery_charge: 0, total: cart.totals.total - cart.totals.delivery_charge }
    : cart.totals
  const code = (!cart.code.problem && cart.code.text) || undefined
  return {
    contents: {
      items: cartItems(cart.buyable),
      pickup,
      code,
      customer,
      expected_total: totals.total,
    },
    summary: {
      ...totals,
      shopName: shop.name,
      items: cart.buyable,
      pickup,
      customer: { ...customer, phone: phone.number ?? customer.phone },
    },
    phoneError: phone.error,
  }
}

export interface EarlierOrder extends RecordedOrder {
  status: OrderStatus
  paid: number
}

/** The stored progress, as far as it is about the order that is on the page. */
export interface OrderProgress {
  /** This very order, which further presses reuse. */
  recorded: RecordedOrder | null
  /** An order that the page has moved on from, or that the shop has. */
  earlier: EarlierOrder | null
  refused: OrderRequest | null
  /** Where a press for this order stands, while the shop hasn't answered it. */
  unanswered: "waiting" | "failed" | null
  askAgain: () => void
}

function useProgress(contents: OrderContents): OrderProgress {
  const progress = useStoredValue(storedProgress) ?? NO_PROGRESS
  const request = unansweredRequest(progress)
  // An earlier press is sent again only once it is known that nobody else has signed in since.
  const { isPending } = useQuery({ ...accountQuery, enabled: request !== null })
  const recording = useQuery({ ...recordingQuery(request), enabled: !isPending })
  const last = useLastOrder(progress.recorded)

  const reusable = last?.status === "new" && isSameOrder(last.request, contents)
  const pressed = request !== null && isSameOrder(request, contents)
  return {
    recorded: reusable ? last : null,
    earlier: reusable ? null : last,
    refused: progress.attempt?.refused ? progress.attempt.request : null,
    unanswered: pressed ? (recording.errorUpdateCount > 0 ? "failed" : "waiting") : null,
    askAgain: () => void (request && recording.refetch()),
  }
}

/** Taken to be still new until the shop says otherwise. */
function useLastOrder(recorded: RecordedOrder | null): EarlierOrder | null {
  const { data, error } = useQuery({
    ...chatOrderQuery(recorded ? orderToken(recorded) : ""),
    enabled: recorded !== null,
    staleTime: 0,
  })
  if (!recorded || statusOf(error) === 404) return null
  return { ...recorded, status: data?.status ?? "new", paid: data?.paid ?? 0 }
}

const RETRY_MS = 15_000

/**
 * A query rather than a mutation, because the key makes the post safe to repeat: it is asked again
 * after a reload, on coming back from the chat and on reconnecting, until the shop has answered.
 */
function recordingQuery(request: OrderRequest | null): UseQueryOptions<CheckoutResult | null> {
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
  const { generation } = storedOwner.get()
  // Some browsers drop other requests as soon as the form's post begins to leave the page.
  const result = await postOrder(browserApi, request, { keepalive: true, signal: timeoutSignal() })
  if (!result) {
    // The page then shows what has changed.
    const stale = [[QUOTE_KEY], shopQuery.queryKey]
    await Promise.all(stale.map((queryKey) => client.invalidateQueries({ queryKey })))
  }
  // An account keeps its own orders, and whoever pressed may have left while the shop answered.
  if (result && byGuest && storedOwner.get().generation === generation)
    rememberOrder(orderToken(result.order))
  changeProgress((progress) => withAnswer(progress, request, result && result.order))
  return result
}
