import * as z from "zod"
import type { ProfileUpdate } from "../account"
import type { NewStockAlert } from "../demand"
import { CUSTOMER_FIELD_LENGTHS } from "../limits"
import { normalizePhone, PHONE_MESSAGE } from "../phone"
import { fullName, optionalText, recordId, text, uuid } from "./fields"

/** In international form, or empty. */
export const phoneNumber = text(CUSTOMER_FIELD_LENGTHS.phone).transform((typed, context) => {
  const phone = typed && normalizePhone(typed)
  if (phone === null) context.addIssue(PHONE_MESSAGE)
  return phone ?? ""
})

export const customerDetails = z
  .strictObject({
    name: optionalText(fullName),
    phone: optionalText(phoneNumber),
    city: optionalText(text(CUSTOMER_FIELD_LENGTHS.city)),
    address: optionalText(text(CUSTOMER_FIELD_LENGTHS.address)),
    note: optionalText(text(CUSTOMER_FIELD_LENGTHS.note)),
  })
  .partial()

export const profileUpdateSchema = z
  .strictObject({
    full_name: fullName,
    delivery: customerDetails.pick({ phone: true, city: true, address: true }),
  })
  .partial() satisfies z.ZodType<ProfileUpdate>

export const stockAlertSchema = z.strictObject({
  key: uuid,
  variant_id: recordId,
  phone: phoneNumber.refine(Boolean, PHONE_MESSAGE),
}) satisfies z.ZodType<NewStockAlert>
