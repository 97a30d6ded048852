import type { MedusaRequestHandler } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { ACCOUNT_MESSAGES } from "#contract/account"
import {
  CUSTOMER_FIELD_LENGTHS,
  DEFAULT_PAGE_SIZE,
  MAX_PAGE_SIZE,
  MAX_PASSWORD_LENGTH,
  MAX_PRICE,
  MIN_PASSWORD_LENGTH,
} from "#contract/limits"
import { normalizePhone, PHONE_MESSAGE } from "#contract/phone"
import { cleanText } from "#contract/text"

// Medusa's own validators reword a schema's messages, and call a quantity of 1.5 "required".
export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const causes = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) =>
      path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    )
  throw new MedusaError(MedusaError.Types.INVALID_DATA, causes.join(" "))
}

/** Marks a middleware with what it reads, from which the OpenAPI document is made. */
export function taking<Handler extends object>(
  takes: { body: z.ZodType } | { query: z.ZodType } | { file: string },
  handler: Handler,
): Handler {
  return Object.assign(handler, { takes })
}

export function validBody(schema: z.ZodType): MedusaRequestHandler {
  return taking<MedusaRequestHandler>({ body: schema }, (req, _res, next) => {
    req.validatedBody = parse(schema, req.body ?? {})
    next()
  })
}

export function validQuery(schema: z.ZodType<Record<string, unknown>>): MedusaRequestHandler {
  return taking<MedusaRequestHandler>({ query: schema }, (req, _res, next) => {
    req.validatedQuery = parse(schema, req.query)
    next()
  })
}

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

export const rupees = wholeNumber(0, MAX_PRICE)

/** In international form, or empty. */
export const phoneNumber = text(CUSTOMER_FIELD_LENGTHS.phone).transform((typed, context) => {
  const phone = typed && normalizePhone(typed)
  if (phone === null) context.addIssue(PHONE_MESSAGE)
  return phone ?? ""
})

export const fullName = text(CUSTOMER_FIELD_LENGTHS.name)

/** Letter case and surrounding spaces don't matter. */
export const emailAddress = text(254).toLowerCase().pipe(z.email("Must be an e-mail address."))

export const newPassword = z
  .string(ACCOUNT_MESSAGES.passwordTooShort)
  .min(MIN_PASSWORD_LENGTH, ACCOUNT_MESSAGES.passwordTooShort)
  .max(MAX_PASSWORD_LENGTH, `Must be at most ${MAX_PASSWORD_LENGTH} characters.`)

/** A number in a query, where everything is text. */
export function numeric(number: z.ZodInt): z.ZodType<number> {
  return z.preprocess(Number, number)
}

export const pageLimit = numeric(wholeNumber(1, MAX_PAGE_SIZE))
export const pageOffset = numeric(wholeNumber(0, 1_000_000))

export const paging = z.strictObject({
  limit: pageLimit.default(DEFAULT_PAGE_SIZE),
  offset: pageOffset.default(0),
})

export type Paging = z.output<typeof paging>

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
