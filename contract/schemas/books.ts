import * as z from "zod"
import { CASH_ENTRY_KINDS, SUPPLIER_ENTRY_KINDS, movesMoney, type NewBookEntry } from "../cash"
import { IMEIS_PER_UNIT } from "../imei"
import { CUSTOMER_FIELD_LENGTHS, MAX_PRICE } from "../limits"
import { USED_CONDITIONS, PTA_LABELS, type PtaStatus } from "../product"
import {
  MAX_PRODUCT_PICTURES,
  MAX_STOCK,
  PRODUCT_FIELD_LENGTHS,
  PRODUCT_MESSAGES,
} from "../product-form"
import {
  MAX_PURCHASE_LINES,
  PURCHASE_LENGTHS,
  type NewPurchase,
  type PurchaseCorrection,
  type PurchaseReturn,
  type UsedPhone,
} from "../purchases"
import { MAX_COUNT_LINES, type StockCost, type StockCount } from "../stock"
import { oneLine, plainDigits } from "../text"
import { phoneNumber } from "./customer"
import {
  fullName,
  oneOf,
  optionalText,
  pastDay,
  recordId,
  rupees,
  text,
  wholeNumber,
} from "./fields"
import { amount, imei, key, method } from "./orders"

const units = wholeNumber(1, MAX_STOCK)
const imeis = z.array(imei).max(MAX_PURCHASE_LINES * IMEIS_PER_UNIT)
const supplier = optionalText(text(PURCHASE_LENGTHS.supplier).overwrite(oneLine))
const note = optionalText(text(PURCHASE_LENGTHS.reference))

function lines<Line extends z.ZodType>(line: Line, most: number): z.ZodType<z.output<Line>[]> {
  return z
    .array(z.unknown(), "Must be a list of lines.")
    .min(1, "Add at least one product.")
    .max(most, `At most ${most} lines.`)
    .pipe(z.array(line as z.ZodType<z.output<Line>>))
}

export const purchaseSchema = z.strictObject({
  key,
  supplier,
  reference: note,
  lines: lines(
    z.strictObject({
      variant_id: recordId,
      quantity: units,
      unit_cost: rupees.nullish(),
      imeis: imeis.optional(),
    }),
    MAX_PURCHASE_LINES,
  ),
  payment: z.strictObject({ method, amount: amount.optional() }).optional(),
}) satisfies z.ZodType<NewPurchase>

export const purchaseCorrectionSchema = z.strictObject({
  key,
  lines: lines(
    z.strictObject({
      id: recordId,
      quantity: wholeNumber(0, MAX_STOCK),
      unit_cost: rupees.nullable(),
      imeis,
    }),
    MAX_PURCHASE_LINES,
  ),
}) satisfies z.ZodType<PurchaseCorrection>

export const purchaseReturnSchema = z.strictObject({
  key,
  line_id: recordId,
  quantity: units,
  imeis: imeis.optional(),
}) satisfies z.ZodType<PurchaseReturn>

const cnic = text(30)
  .overwrite((typed) =>
    plainDigits(typed)
      .replace(/[\s\p{Pd}]/gu, "")
      .replace(/^(\d{5})(\d{7})(\d)$/, "$1-$2-$3"),
  )
  .regex(/^(\d{5}-\d{7}-\d)?$/, "A CNIC has 13 digits.")

const size = optionalText(text(PRODUCT_FIELD_LENGTHS.option))

export const usedPhoneSchema = z
  .strictObject({
    key,
    title: text(PRODUCT_FIELD_LENGTHS.title).min(1, PRODUCT_MESSAGES.nameRequired),
    brand: text(200).nullish(),
    ram: size,
    storage: size,
    condition: oneOf(USED_CONDITIONS as UsedPhone["condition"][]),
    pta_status: oneOf(Object.keys(PTA_LABELS) as PtaStatus[])
      .nullable()
      .default(null),
    warranty: text(PRODUCT_FIELD_LENGTHS.warranty).nullable().default(null),
    notes: optionalText(text(PRODUCT_FIELD_LENGTHS.notes)),
    images: z.array(text(2000)).max(MAX_PRODUCT_PICTURES).default([]),
    imeis: z.array(imei).min(1, "Give its IMEI. Dial *#06# on it.").max(IMEIS_PER_UNIT),
    cost: amount,
    price: amount,
    seller: z.strictObject({
      name: fullName.min(1, "Give the seller's name."),
      phone: optionalText(phoneNumber),
      cnic: optionalText(cnic),
      address: optionalText(text(CUSTOMER_FIELD_LENGTHS.address)),
    }),
    method: method.optional(),
    order_id: recordId.optional(),
  })
  .refine(
    (phone) => !phone.method !== !phone.order_id,
    "Give either a method or an order_id.",
  ) satisfies z.ZodType<UsedPhone>

export const bookEntrySchema = z
  .strictObject({
    key,
    kind: oneOf([...SUPPLIER_ENTRY_KINDS, ...CASH_ENTRY_KINDS]),
    amount,
    method: method.optional(),
    supplier,
    note,
    day: pastDay.optional(),
  })
  .superRefine((entry, context) => {
    const check = (field: "method" | "supplier", isNeeded: boolean): void => {
      if (isNeeded !== Boolean(entry[field]))
        context.addIssue({
          code: "custom",
          path: [field],
          message: isNeeded ? "Is required." : `An entry of the kind ${entry.kind} has none.`,
        })
    }
    check(
      "supplier",
      SUPPLIER_ENTRY_KINDS.some((kind) => kind === entry.kind),
    )
    check("method", movesMoney(entry.kind))
  }) satisfies z.ZodType<NewBookEntry>

export const dayCloseSchema = z.strictObject({
  day: pastDay,
  counted: wholeNumber(0, 10 * MAX_PRICE),
})

const count = wholeNumber(0, MAX_STOCK)

export const stockCountSchema = z.strictObject({
  key,
  lines: lines(
    z.strictObject({ variant_id: recordId, shown: z.int(), counted: count }),
    MAX_COUNT_LINES,
  ),
}) satisfies z.ZodType<StockCount>

export const stockCostSchema = z.strictObject({
  key,
  variant_id: recordId,
  unit_cost: rupees,
}) satisfies z.ZodType<StockCost>
