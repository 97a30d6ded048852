import * as z from "zod/mini"
import { CHANNELS, type CheckoutRequest, type CheckoutResult } from "#contract/checkout"
import { detailsSchema } from "~/entities/order/customer-details"
import { statusOf, type Api } from "~/lib/api"

/** The form field in which a contact button posts the request, as JSON. */
export const ORDER_FIELD = "order"

/** Only the shape: the backend judges the values. */
export const orderRequestSchema = z.object({
  key: z.string(),
  channel: z.enum(CHANNELS),
  items: z.array(z.object({ variant_id: z.string(), quantity: z.number() })),
  pickup: z.boolean(),
  customer: detailsSchema,
  expected_total: z.number(),
  replaces: z.optional(z.string()),
}) satisfies z.ZodMiniType<CheckoutRequest>

export type OrderRequest = z.infer<typeof orderRequestSchema>

/** What the shopper is about to order. */
export type OrderContents = Pick<OrderRequest, "items" | "pickup" | "customer" | "expected_total">

export function isSameOrder(one: OrderContents, other: OrderContents): boolean {
  return fingerprint(one) === fingerprint(other)
}

function fingerprint({ items, pickup, customer, expected_total }: OrderContents): string {
  const lines = items.map((item) => `${item.quantity} ${item.variant_id}`).sort()
  return JSON.stringify([lines, pickup, Object.entries(customer).sort(), expected_total])
}

/** `null` when the shop refuses the order because a price or the stock has changed. */
export async function postOrder(
  api: Api,
  request: OrderRequest,
  init?: Pick<RequestInit, "keepalive" | "signal">,
): Promise<CheckoutResult | null> {
  try {
    return await api("POST /store/chat-checkout", { ...init, body: request })
  } catch (error) {
    if (statusOf(error) === 409) return null
    throw error
  }
}
