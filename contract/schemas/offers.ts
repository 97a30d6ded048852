import * as z from "zod"
import { MAX_PRICE } from "../limits"
import {
  MAX_OFFER_NAME_LENGTH,
  MAX_OFFER_PERCENT,
  MAX_SALE_PRODUCTS,
  type NewCode,
  type NewSale,
} from "../offers"
import { shopDay } from "../time"
import { day, promotionCode, recordId, rupees, text, wholeNumber } from "./fields"
import { shownName } from "./shop"

const off = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({ kind: z.literal("rupees"), amount: wholeNumber(1, MAX_PRICE) }),
    z.strictObject({
      kind: z.literal("percent"),
      amount: z
        .number("Must be a number.")
        .positive("Must be more than 0.")
        .max(MAX_OFFER_PERCENT, `Must be at most ${MAX_OFFER_PERCENT}%.`),
    }),
  ],
  "The kind must be rupees or percent.",
)

const terms = { off, from: day.optional(), to: day.optional() }

function checkDays({ from, to }: { from?: string; to?: string }, context: z.RefinementCtx): void {
  const today = shopDay(Date.now())
  const message =
    to &&
    (to < today ? "That day has passed." : from && to < from && "It would end before it starts.")
  if (message) context.addIssue({ code: "custom", path: ["to"], message })
}

export const saleSchema = z
  .strictObject({
    ...terms,
    name: shownName(MAX_OFFER_NAME_LENGTH, "Give the sale a name."),
    product_ids: z
      .array(recordId)
      .min(1, "Name at least one product.")
      .max(MAX_SALE_PRODUCTS, `Name at most ${MAX_SALE_PRODUCTS} products.`)
      .optional(),
    brand: text(200).min(1, "Must be a handle.").optional(),
    category: text(200).min(1, "Must be a handle.").optional(),
  })
  .superRefine(checkDays) satisfies z.ZodType<NewSale>

export const discountCodeSchema = z
  .strictObject({
    ...terms,
    code: promotionCode
      .toUpperCase()
      .regex(/^[A-Z\d_-]{3,30}$/, "Use 3 to 30 English letters and digits, with no spaces."),
    limit: wholeNumber(1, 1_000_000).optional(),
    min_total: rupees.optional(),
  })
  .superRefine(checkDays) satisfies z.ZodType<NewCode>
