import * as z from "zod"
import { ACCOUNT_MESSAGES } from "../account"
import {
  CUSTOMER_FIELD_LENGTHS,
  DEFAULT_PAGE_SIZE,
  MAX_EMAIL_LENGTH,
  MAX_LINE_QUANTITY,
  MAX_OFFSET,
  MAX_ORDER_LINES,
  MAX_PAGE_SIZE,
  MAX_PASSWORD_LENGTH,
  MAX_PRICE,
  MIN_PASSWORD_LENGTH,
} from "../limits"
import { MAX_CODE_LENGTH } from "../promotions"
import { cleanText, plainDigits } from "../text"
import { shopDay } from "../time"

// Zod would try `eval`, which the pages' content security policy forbids.
if ("document" in globalThis) z.config({ jitless: true })

export function text(maxLength: number): z.ZodString {
  return z
    .string("Must be text.")
    .overwrite(cleanText)
    .max(maxLength, `Must be at most ${maxLength} characters.`)
}

export function wholeNumber(min: number, max: number): z.ZodInt {
  const message = `Must be a whole number from ${min} to ${max}.`
  return z.int(message).min(min, message).max(max, message)
}

export function oneOf<Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  return z.enum(values, `Must be one of ${values.join(", ")}.`)
}

export const flag = z.boolean("Must be true or false.")
export const queryFlag = z.stringbool("Must be true or false.")

export const rupees = wholeNumber(0, MAX_PRICE)

export const fullName = text(CUSTOMER_FIELD_LENGTHS.name)

/** Letter case and surrounding spaces don't matter. */
export const emailAddress = text(MAX_EMAIL_LENGTH)
  .toLowerCase()
  .pipe(z.email(/* i18n */ "Must be an e-mail address."))

export const newPassword = z
  .string(ACCOUNT_MESSAGES.passwordTooShort)
  .min(MIN_PASSWORD_LENGTH, ACCOUNT_MESSAGES.passwordTooShort)
  .max(MAX_PASSWORD_LENGTH, `Must be at most ${MAX_PASSWORD_LENGTH} characters.`)

/** A number in a query, where everything is text. */
export function numeric(number: z.ZodInt): z.ZodType<number> {
  return z.preprocess(Number, number)
}

export const pageLimit = numeric(wholeNumber(1, MAX_PAGE_SIZE))
export const pageOffset = numeric(wholeNumber(0, MAX_OFFSET))

export const paging = z.strictObject({
  limit: pageLimit.default(DEFAULT_PAGE_SIZE),
  offset: pageOffset.default(0),
})

/** In a query, `a,b` and a repeated parameter mean the same. */
export function anyOf<Value>(value: z.ZodType<Value>, most = 50): z.ZodType<Value[]> {
  return z.preprocess(
    (given) =>
      [given].flat().flatMap((each) => (typeof each === "string" ? each.split(",") : each)),
    z.array(value).max(most, `Must have at most ${most} values.`),
  )
}

export const uuid = z.uuid("Must be a UUID.")

const ID_MESSAGE = "Must be an id, such as prod_01J or variant_01J."

export const recordId = z.string(ID_MESSAGE).regex(/^[a-z]{1,10}_\w{1,50}$/, ID_MESSAGE)

/** A pasted code may have spaces or invisible marks, and a typed one Urdu digits. */
export const promotionCode = text(MAX_CODE_LENGTH).overwrite((typed) => plainDigits(typed).trim())

export const quantity = wholeNumber(1, MAX_LINE_QUANTITY)

/** Made by the client, so that a write happens once however often it is sent. */
export const retryKey = z.guid("Must be a UUID.")

/** Counted before any line is looked at, so that a huge list is refused quickly. */
export const lineList = z
  .array(z.unknown(), "Must be a list of lines.")
  .max(MAX_ORDER_LINES, `An order has at most ${MAX_ORDER_LINES} lines.`)

/** A field left empty is a field not given. */
export function optionalText(schema: z.ZodType<string>): z.ZodType<string | undefined> {
  return schema.nullish().transform((value) => value || undefined)
}

const DAY_MESSAGE = "Must be a day, such as 2027-01-31."

/** By the calendar in Karachi. */
export const day = z.iso.date(DAY_MESSAGE).regex(/^2/, DAY_MESSAGE)

/** On which money has moved. */
export const pastDay = day.refine(
  (typed) => typed <= shopDay(Date.now()),
  "That day has not come yet.",
)
