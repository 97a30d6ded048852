import { CHANNELS, type CheckoutRequest } from "#contract/checkout"
import * as z from "zod/mini"

/** The form field in which a contact button posts the request, as JSON. */
export const ORDER_FIELD = "order"

const detail = z.optional(z.string())

export const detailsSchema = z.object({
  name: detail,
  phone: detail,
  city: detail,
  address: detail,
  note: detail,
})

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
export type OrderDraft = Pick<OrderRequest, "items" | "pickup" | "customer" | "expected_total">

export function isSameOrder(one: OrderDraft, other: OrderDraft): boolean {
  return fingerprint(one) === fingerprint(other)
}

function fingerprint({ items, pickup, customer, expected_total }: OrderDraft): string {
  const lines = items.map((item) => `${item.quantity} ${item.variant_id}`).sort()
  return JSON.stringify([lines, pickup, Object.entries(customer).sort(), expected_total])
}
