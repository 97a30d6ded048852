import * as v from "valibot"
import {
  CHANNELS,
  type CheckoutRefusal,
  type CheckoutRequest,
  type CheckoutResult,
} from "#contract/checkout"
import type { ApiError } from "#contract/errors"
import { fetchQuote } from "~/entities/cart/quote"
import { detailsSchema } from "~/entities/order/customer-details"
import { errorBodyOf, statusOf, type Api } from "~/lib/api"

/** Only the shape: the backend judges the values. Zod would add 20 KB to the checkout's script. */
export const orderRequestSchema = v.object({
  key: v.string(),
  channel: v.picklist(CHANNELS),
  items: v.array(v.object({ variant_id: v.string(), quantity: v.number() })),
  pickup: v.boolean(),
  code: v.optional(v.string()),
  customer: detailsSchema,
  expected_total: v.number(),
  replaces: v.optional(v.string()),
  replaces_keys: v.optional(v.array(v.string())),
  /** The unit price that was shown for each of `items`. */
  prices: v.optional(v.array(v.number())),
  /** The id of the product whose own button sent it. Its page shows no promotion, so the total may turn out lower. */
  direct: v.optional(v.string()),
}) satisfies v.GenericSchema<CheckoutRequest>

export type OrderRequest = v.InferOutput<typeof orderRequestSchema>

/** What the shopper is about to order. */
export type OrderContents = Omit<OrderRequest, "key" | "channel" | "replaces" | "replaces_keys">

export function isSameOrder(one: OrderContents, other: OrderContents): boolean {
  return fingerprint(one) === fingerprint(other)
}

function fingerprint(contents: OrderContents): string {
  const { items, prices, pickup, code, customer, expected_total, direct } = contents
  const lines = items.map((item, place) => [item.variant_id, item.quantity, prices?.[place]]).sort()
  return JSON.stringify([
    lines,
    pickup,
    code,
    Object.entries(customer).sort(),
    direct ?? expected_total,
  ])
}

/** The shop has recorded nothing, as a rule because a price, a promotion or the stock has changed. */
export interface Refusal {
  refused: true
  /** What the order comes to now, if that is all that changed. */
  total?: number
  /** The shop's own words, if the order itself is at fault. */
  reason?: string
}

export async function postOrder(
  api: Api,
  { prices, direct, ...request }: OrderRequest,
  init?: Pick<RequestInit, "keepalive" | "signal">,
): Promise<CheckoutResult | Refusal> {
  const body = direct ? await withPromotions(api, request, prices) : request
  try {
    return await api("POST /store/chat-checkout", { ...init, body })
  } catch (error) {
    if (statusOf(error) === 400) {
      const { issues, message } = errorBodyOf(error) as ApiError
      return { refused: true, reason: issues?.[0]?.message ?? message }
    }
    if (statusOf(error) !== 409) throw error
    const refusal = errorBodyOf(error) as CheckoutRefusal
    return {
      refused: true,
      total: refusal.code === "total_changed" ? refusal.quote.total : undefined,
    }
  }
}

/** Takes what promotions take off, as long as the prices are those that were shown. */
async function withPromotions(
  api: Api,
  request: OrderRequest,
  prices: number[] = [],
): Promise<OrderRequest> {
  const { items, total, code_problem } = await fetchQuote(api, request.items, request.code)
  const asShown = items.every(
    (line, place) => "unit_price" in line && line.unit_price === prices[place],
  )
  return {
    ...request,
    code: code_problem ? undefined : request.code,
    expected_total: asShown ? Math.min(total, request.expected_total) : request.expected_total,
  }
}
