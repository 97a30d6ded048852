import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import {
  ADJUSTMENT_KINDS,
  DESK_FIELD_LENGTHS as LENGTHS,
  PAYMENT_METHODS,
  type AdjustmentInput,
  type DeskQuery,
  type NewOrder,
  type NoteInput,
  type OrderEdit,
  type OrderStep,
  type ParcelInput,
  type PaymentInput,
  type RefundInput,
  type ReturnInput,
  type UndoInput,
} from "#contract/desk"
import { plainDigits } from "#contract/digits"
import { IMEI_MESSAGE, IMEIS_PER_UNIT, normalizeImei } from "#contract/imei"
import { MAX_LINE_QUANTITY, MAX_PRICE } from "#contract/limits"
import { ORDER_STATUSES } from "#contract/order"
import { searchTermOf } from "#contract/order-search"
import {
  flag,
  oneOf,
  pageLimit,
  pageOffset,
  queryFlag,
  rupees,
  text,
  wholeNumber,
} from "../../fields"
import { on } from "../../on"
import { customerDetails, detail, lineList, quantity, retryKey } from "../../order-fields"
import { validBody, validQuery } from "../../validation"

const key = retryKey.toLowerCase()
const id = text(100).min(1, "Must be an id.")
const status = oneOf(ORDER_STATUSES)
const method = oneOf(PAYMENT_METHODS)
const reference = detail(text(LENGTHS.reference))
const reason = detail(text(LENGTHS.reason))

const imei = text(60).transform(normalizeImei).pipe(z.string(IMEI_MESSAGE))
const imeiList = z.array(imei).max(MAX_LINE_QUANTITY * IMEIS_PER_UNIT)
const imeis = z.record(id, imeiList).optional()
const courier = text(LENGTHS.courier)
const trackingNumber = text(LENGTHS.tracking_number).overwrite((typed) => plainDigits(typed).trim())
const amount = wholeNumber(1, MAX_PRICE)

/** Left out, it stays as it is. Empty, it is cleared. */
const clearable = (field: z.ZodString): z.ZodOptional<z.ZodType<string | null>> =>
  field
    .nullable()
    .transform((value) => value || null)
    .optional()

const line = z
  .strictObject({ id, variant_id: id, quantity, unit_price: rupees })
  .partial({ id: true, variant_id: true, unit_price: true })
  .refine((given) => given.id ?? given.variant_id, "A line needs an id or a variant_id.")

const items = lineList.min(1, "An order needs at least one line.").pipe(z.array(line))

const terms = z
  .strictObject({
    items,
    discount: rupees,
    discount_label: text(LENGTHS.discount_label)
      .nullable()
      .transform((label) => label || null),
    delivery_charge: rupees,
    pickup: flag,
    customer: customerDetails,
  })
  .partial()

const payment = z.strictObject({ key, amount, method, reference }) satisfies z.ZodType<PaymentInput>

const refund = payment
  .extend({ goodwill: flag.optional(), keep: rupees.optional(), reason })
  .refine(
    ({ goodwill, keep }) => !(goodwill && keep),
    "A refund out of goodwill keeps nothing back.",
  ) satisfies z.ZodType<RefundInput>

const adjustment = z.strictObject({
  key,
  kind: oneOf(ADJUSTMENT_KINDS),
  amount,
  reason,
}) satisfies z.ZodType<AdjustmentInput>

const undoing = z
  .strictObject({
    key,
    entry: id.optional(),
    step: status.optional(),
    reason: text(LENGTHS.reason).min(1, "Say why it is undone."),
  })
  .refine(
    ({ entry, step }) => !entry !== !step,
    "Give either an entry or a step.",
  ) satisfies z.ZodType<UndoInput>

const parcel = z.strictObject({
  key: key.optional(),
  courier: clearable(courier),
  tracking_number: clearable(trackingNumber),
  imeis,
  reason,
}) satisfies z.ZodType<ParcelInput>

const newOrder = terms.extend({
  key,
  items,
  counter: z.strictObject({ method, reference, imeis }).optional(),
}) satisfies z.ZodType<NewOrder>

const edit = terms.extend({
  key: key.optional(),
  revision: text(100),
}) satisfies z.ZodType<OrderEdit>

const step = z.strictObject({
  key: key.optional(),
  status,
  courier: detail(courier),
  tracking_number: detail(trackingNumber),
  imeis,
  reason,
}) satisfies z.ZodType<OrderStep>

const returned = z.strictObject({
  key,
  line_id: id,
  quantity,
  imeis: imeiList.optional(),
  restock: flag.optional(),
  refund: rupees,
  keep: rupees.optional(),
  method: method.optional(),
  reason,
}) satisfies z.ZodType<ReturnInput>

const note = z.strictObject({
  key,
  text: text(LENGTHS.note).min(1, "The note is empty."),
}) satisfies z.ZodType<NoteInput>

/** Room for a whole pasted message. */
const MAX_PASTED_LENGTH = 8000

const query = z
  .object({
    status,
    unpaid: queryFlag,
    q: text(MAX_PASTED_LENGTH).transform(searchTermOf),
    limit: pageLimit,
    offset: pageOffset,
  })
  .partial() satisfies z.ZodType<DeskQuery>

const PATH = "/admin/chat-orders"

export const deskMiddlewares: MiddlewareRoute[] = [
  on("GET", PATH, validQuery(query)),
  on("GET", `${PATH}/export`, validQuery(query)),
  on("POST", PATH, validBody(newOrder)),
  on("POST", `${PATH}/:id`, validBody(edit)),
  on("POST", `${PATH}/:id/status`, validBody(step)),
  on("POST", `${PATH}/:id/payments`, validBody(payment)),
  on("POST", `${PATH}/:id/refunds`, validBody(refund)),
  on("POST", `${PATH}/:id/adjustments`, validBody(adjustment)),
  on("POST", `${PATH}/:id/parcel`, validBody(parcel)),
  on("POST", `${PATH}/:id/undo`, validBody(undoing)),
  on("POST", `${PATH}/:id/returns`, validBody(returned)),
  on("POST", `${PATH}/:id/notes`, validBody(note)),
]
