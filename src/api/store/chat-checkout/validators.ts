import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import {
  CHANNELS,
  MAX_REPLACED_KEYS,
  type CheckoutRequest,
  type QuoteRequest,
} from "#contract/checkout"
import { LOCALES } from "#contract/language"
import { MAX_LINE_QUANTITY } from "#contract/limits"
import { customerDetails } from "#contract/schemas/customer"
import {
  flag,
  lineList,
  oneOf,
  optionalText,
  promotionCode,
  quantity,
  retryKey,
  text,
} from "#contract/schemas/fields"
import { mergeItems } from "../../../domain/orders/quote"
import { limitOrders } from "../../guards/limits"
import { limitCodeGuesses } from "../../guards/promotions"
import { on, validBody } from "../../validation"

const item = z.object({
  variant_id: text(100).min(1, "Must be a variant's id."),
  quantity,
})

const items = lineList
  .min(1, "The cart is empty.")
  .pipe(z.array(item))
  .transform(mergeItems)
  .refine(
    (merged) => merged.every(({ quantity }) => quantity <= MAX_LINE_QUANTITY),
    `The quantity of one variant, over all its lines, must be at most ${MAX_LINE_QUANTITY}.`,
  )

const quoteRequest = z.object({
  items,
  pickup: flag.optional(),
  code: optionalText(promotionCode).optional(),
}) satisfies z.ZodType<QuoteRequest>

const checkoutRequest = z.strictObject({
  ...quoteRequest.shape,
  key: retryKey,
  channel: oneOf(CHANNELS),
  locale: oneOf(LOCALES).optional(),
  expected_total: z.int("Must be a whole number of rupees.").optional(),
  customer: customerDetails.optional(),
  replaces: text(100).optional(),
  replaces_keys: z
    .array(retryKey)
    .max(MAX_REPLACED_KEYS, `Must have at most ${MAX_REPLACED_KEYS} keys.`)
    .optional(),
}) satisfies z.ZodType<CheckoutRequest>

export const checkoutMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/chat-checkout", limitOrders, validBody(checkoutRequest), limitCodeGuesses),
  on("POST", "/store/chat-checkout/quote", validBody(quoteRequest), limitCodeGuesses),
]
