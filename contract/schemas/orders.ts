import * as z from "zod"
import { isMangled, MANGLED_MESSAGE } from "../couriers"
import {
  ADJUSTMENT_KINDS,
  DESK_FIELD_LENGTHS as LENGTHS,
  MONEY_METHODS,
  type AdjustmentInput,
  type NewOrder,
  type NoteInput,
  type OrderEdit,
  type OrderStep,
  type ParcelInput,
  type PaymentInput,
  type RefundInput,
  type ReturnInput,
  type UndoInput,
} from "../desk"
import { IMEI_MESSAGE, IMEIS_PER_UNIT, normalizeImei } from "../imei"
import { MAX_LINE_QUANTITY, MAX_PRICE } from "../limits"
import { ORDER_STATUSES } from "../order"
import { MAX_PLAN_PARTS, type PlanInput } from "../plans"
import type { PromotionRequest } from "../promotions"
import { plainDigits } from "../text"
import { customerDetails } from "./customer"
import {
  day,
  flag,
  lineList,
  oneOf,
  optionalText,
  pastDay,
  promotionCode,
  quantity,
  retryKey,
  rupees,
  text,
  wholeNumber,
} from "./fields"

export const key = retryKey.toLowerCase()
const id = text(100).min(1, "Must be an id.")
export const status = oneOf(ORDER_STATUSES)
export const method = oneOf(MONEY_METHODS)
const reference = optionalText(text(LENGTHS.reference))
const reason = optionalText(text(LENGTHS.reason))

export const imei = text(60).transform(normalizeImei).pipe(z.string(IMEI_MESSAGE))
const imeiList = z.array(imei).max(MAX_LINE_QUANTITY * IMEIS_PER_UNIT)
const imeis = z.record(id, imeiList).optional()
const courier = text(LENGTHS.courier)
const trackingNumber = text(LENGTHS.tracking_number)
  .overwrite((typed) => plainDigits(typed).trim())
  .refine((number) => !isMangled(number), MANGLED_MESSAGE)
export const amount = wholeNumber(1, MAX_PRICE)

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

const pricing = z
  .strictObject({
    items,
    discount: rupees,
    discount_label: text(LENGTHS.discount_label)
      .nullable()
      .transform((label) => label || null),
    delivery_charge: rupees,
    pickup: flag,
    code: promotionCode.nullable().transform((typed) => typed || null),
    promotions: flag,
    customer: customerDetails,
  })
  .partial()

export const paymentSchema = z.strictObject({
  key,
  amount,
  method,
  reference,
  day: pastDay.optional(),
}) satisfies z.ZodType<PaymentInput>

export const refundSchema = paymentSchema
  .extend({ goodwill: flag.optional(), keep: rupees.optional(), reason })
  .refine(
    ({ goodwill, keep }) => !(goodwill && keep),
    "A refund out of goodwill keeps nothing back.",
  ) satisfies z.ZodType<RefundInput>

export const adjustmentSchema = z.strictObject({
  key,
  kind: oneOf(ADJUSTMENT_KINDS),
  amount,
  reason,
}) satisfies z.ZodType<AdjustmentInput>

export const undoSchema = z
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

export const parcelSchema = z.strictObject({
  key: key.optional(),
  courier: clearable(courier),
  tracking_number: clearable(trackingNumber),
  returning: flag.optional(),
  imeis,
  reason,
}) satisfies z.ZodType<ParcelInput>

export const newOrderSchema = pricing.extend({
  key,
  items,
  expected_total: z.int("Must be a whole number of rupees.").optional(),
  counter: z
    .strictObject({
      method,
      reference,
      amount: rupees.optional(),
      also: z.strictObject({ method, amount, reference }).optional(),
      imeis,
    })
    .optional(),
}) satisfies z.ZodType<NewOrder>

export const promotionRequestSchema = z.strictObject({
  order_id: id.optional(),
  items: lineList.pipe(z.array(z.strictObject({ variant_id: id, quantity, unit_price: rupees }))),
  code: promotionCode.nullish(),
  delivery_charge: rupees.optional(),
}) satisfies z.ZodType<PromotionRequest>

export const orderEditSchema = pricing.extend({
  key: key.optional(),
  revision: text(100),
}) satisfies z.ZodType<OrderEdit>

export const stepSchema = z.strictObject({
  key: key.optional(),
  status,
  courier: optionalText(courier),
  tracking_number: optionalText(trackingNumber),
  imeis,
  reason,
  lost: flag.optional(),
}) satisfies z.ZodType<OrderStep>

export const returnSchema = z.strictObject({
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

export const noteSchema = z.strictObject({
  key,
  text: text(LENGTHS.note).min(1, "The note is empty."),
}) satisfies z.ZodType<NoteInput>

export const planSchema = z.strictObject({
  key,
  parts: z
    .array(z.strictObject({ day, amount }))
    .min(1, "A plan needs a part.")
    .max(MAX_PLAN_PARTS, `A plan has at most ${MAX_PLAN_PARTS} parts.`)
    .nullable(),
  fee: rupees.optional(),
}) satisfies z.ZodType<PlanInput>
