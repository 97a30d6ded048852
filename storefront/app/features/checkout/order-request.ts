import * as v from "valibot"
import { CHANNELS, type CheckoutRequest, type CheckoutResult } from "#contract/checkout"
import { detailsSchema } from "~/entities/order/customer-details"
import { statusOf, type Api } from "~/lib/api"

/** The form field in which a contact button posts the request, as JSON. */
export const ORDER_FIELD = "order"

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
}) satisfies v.GenericSchema<CheckoutRequest>

export type OrderRequest = v.InferOutput<typeof orderRequestSchema>

/** What the shopper is about to order. */
export type OrderContents = Pick<
  OrderRequest,
  "items" | "pickup" | "code" | "customer" | "expected_total"
>

export function isSameOrder(one: OrderContents, other: OrderContents): boolean {
  return fingerprint(one) === fingerprint(other)
}

function fingerprint({ items, pickup, code, customer, expected_total }: OrderContents): string {
  const lines = items.map((item) => `${item.quantity} ${item.variant_id}`).sort()
  return JSON.stringify([lines, pickup, code, Object.entries(customer).sort(), expected_total])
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
