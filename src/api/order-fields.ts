import { z } from "@medusajs/framework/zod"
import { CUSTOMER_FIELD_LENGTHS, MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { fullName, phoneNumber, text, wholeNumber } from "./fields"

export const quantity = wholeNumber(1, MAX_LINE_QUANTITY)

/** Made by the client, so that a write happens once however often it is sent. */
export const retryKey = z.guid("Must be a UUID.")

/** Counted before any line is looked at, so that a huge list is refused quickly. */
export const lineList = z
  .array(z.unknown(), "Must be a list of lines.")
  .max(MAX_ORDER_LINES, `An order has at most ${MAX_ORDER_LINES} lines.`)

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
