import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { CHANNELS, type CheckoutRequest, type QuoteRequest } from "#contract/checkout"
import { CUSTOMER_FIELD_LENGTHS, MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { mergeItems } from "../../../modules/chat-checkout/quote"
import { guard } from "../../guards/guard"
import { limitOrders } from "../../guards/limits"
import { fullName, phoneNumber, text, validBody, wholeNumber } from "../../validation"

const item = z.object({
  variant_id: text(100).min(1, "Must be a variant's id."),
  quantity: wholeNumber(1, MAX_LINE_QUANTITY),
})

/** Counted before any line is looked at, so that a huge list is refused quickly. */
export const lineList = z
  .array(z.unknown(), "Must be a list of lines.")
  .max(MAX_ORDER_LINES, `An order has at most ${MAX_ORDER_LINES} lines.`)

const items = lineList
  .min(1, "The cart is empty.")
  .pipe(z.array(item))
  .transform(mergeItems)
  .refine(
    (merged) => merged.every(({ quantity }) => quantity <= MAX_LINE_QUANTITY),
    `The quantity of one variant, over all its lines, must be at most ${MAX_LINE_QUANTITY}.`,
  )

/** A field left empty is a field not given. */
export function detail(schema: z.ZodType<string>): z.ZodType<string | undefined> {
  return schema.nullish().transform((value) => value || undefined)
}

export const customerDetails = z
  .strictObject({
    name: detail(fullName),
    phone: detail(phoneNumber),
    city: detail(text(CUSTOMER_FIELD_LENGTHS.city)),
    address: detail(text(CUSTOMER_FIELD_LENGTHS.address)),
    note: detail(text(CUSTOMER_FIELD_LENGTHS.note)),
  })
  .partial()

const quoteRequest = z.object({
  items,
  pickup: z.boolean("Must be true or false.").optional(),
}) satisfies z.ZodType<QuoteRequest>

const checkoutRequest = z.strictObject({
  ...quoteRequest.shape,
  key: z.guid("Must be a UUID."),
  channel: z.enum(CHANNELS, `Must be one of ${CHANNELS.join(", ")}.`),
  expected_total: z.int("Must be a whole number of rupees.").optional(),
  customer: customerDetails.optional(),
  replaces: text(100).optional(),
}) satisfies z.ZodType<CheckoutRequest>

export const checkoutMiddlewares: MiddlewareRoute[] = [
  {
    matcher: "/store/chat-checkout",
    methods: ["POST"],
    middlewares: [guard(limitOrders), validBody(checkoutRequest)],
  },
  {
    matcher: "/store/chat-checkout/quote",
    methods: ["POST"],
    middlewares: [validBody(quoteRequest)],
  },
]
