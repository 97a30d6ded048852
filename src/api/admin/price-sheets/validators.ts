import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { MAX_PRICE, MAX_SEARCH_LENGTH } from "#contract/limits"
import { BAD_MARKUP, parseMarkup } from "#contract/markup"
import {
  LAST_MARKUP,
  MAX_HAND_CHANGES,
  MAX_SHEET_ROWS,
  PLAIN_ANSWERS,
  SHEET_FORMATS,
  SHEET_MODES,
  type HandChanges,
} from "#contract/price-sheet"
import { MAX_PRODUCT_VARIANTS, MAX_STOCK } from "#contract/product-form"
import { PURCHASE_LENGTHS } from "#contract/purchases"
import {
  oneOf,
  optionalText,
  pageLimit,
  pageOffset,
  text,
  wholeNumber,
} from "#contract/schemas/fields"
import { MAX_TAXONOMY_NAME_LENGTH } from "#contract/taxonomy"
import { oneLine } from "#contract/text"
import { FIELDS } from "../../../domain/prices/list/headers"
import { MAX_QUESTION_KEY_LENGTH } from "../../../domain/prices/plan/questions"
import { sheetFile } from "../../uploads"
import { on, validBody, validQuery } from "../../validation"

const MAX_ANSWERS = 100

const markup = z
  .union([text(30), z.number().transform(String)], BAD_MARKUP)
  .transform((typed, context) => {
    const parsed = parseMarkup(typed)
    if (parsed === undefined) context.addIssue(BAD_MARKUP)
    return parsed ?? null
  })

const BAD_COLUMNS = `Must be JSON such as {"price":"Retail Price"}, for ${FIELDS.join(", ")}.`

/** A form's field with JSON in it. */
const json = text(5000).transform((typed): unknown => {
  try {
    return JSON.parse(typed || "{}")
  } catch {
    return typed
  }
})

const columns = json.pipe(z.partialRecord(z.enum(FIELDS), text(200), BAD_COLUMNS))

const PLAIN = Object.keys(PLAIN_ANSWERS)
const BAD_ANSWER = `An answer is ${PLAIN.join(", ")}, "brand:" and a name, or "category:" and a handle.`

const answer = text(200).pipe(
  z
    .string()
    .regex(
      new RegExp(`^(?:${PLAIN.join("|")}|brand:.{1,${MAX_TAXONOMY_NAME_LENGTH}}|category:.+)$`),
      BAD_ANSWER,
    ),
)

const answers = z
  .record(text(MAX_QUESTION_KEY_LENGTH), answer.nullable(), BAD_ANSWER)
  .refine(
    (all) => Object.keys(all).length <= MAX_ANSWERS,
    `Send at most ${MAX_ANSWERS} answers at a time.`,
  )

const category = text(200).transform((handle) => handle || undefined)

const upload = z.object({
  category: category.optional(),
  markup: z.union([z.literal(LAST_MARKUP), markup], BAD_MARKUP).optional(),
  columns: columns.optional(),
  answers: json.pipe(answers).optional(),
  mode: oneOf(SHEET_MODES).optional(),
  supplier: optionalText(text(PURCHASE_LENGTHS.supplier).overwrite(oneLine)),
})

export const revision = z.strictObject({
  markup: markup.optional(),
  category: category.optional(),
  match: z
    .strictObject({
      row: z.int().min(0),
      variant_ids: z.array(text(100)).max(MAX_PRODUCT_VARIANTS),
    })
    .optional(),
  answers: answers.optional(),
})

const approval = z.object({
  steep_rows: z.array(z.int().min(0)).max(MAX_SHEET_ROWS).optional(),
})

const move = (min: number, max: number): z.ZodType<{ from: number | null; to: number }> =>
  z.strictObject({ from: z.number().nullable(), to: wholeNumber(min, max) })

const byHand = z.strictObject({
  changes: z
    .array(
      z.strictObject({
        variant_id: text(100),
        price: move(1, MAX_PRICE).optional(),
        stock: move(0, MAX_STOCK).optional(),
      }),
    )
    .min(1, "Nothing has been changed.")
    .max(MAX_HAND_CHANGES, `Save at most ${MAX_HAND_CHANGES} changes at a time.`),
}) satisfies z.ZodType<HandChanges>

const page = { limit: pageLimit.default(20), offset: pageOffset.default(0) }
const priceQuery = z.strictObject({ ...page, q: text(MAX_SEARCH_LENGTH).default("") })
const exportQuery = z.strictObject({
  format: z.enum(SHEET_FORMATS, "Must be csv or xlsx.").default("csv"),
})

const ADMIN = "/admin/price-sheets"

export const priceSheetMiddlewares: MiddlewareRoute[] = [
  ...[ADMIN, "/operator/price-sheets"].flatMap((path): MiddlewareRoute[] => [
    on("POST", path, sheetFile, validBody(upload)),
    on("GET", `${path}/export`, validQuery(exportQuery)),
  ]),
  on("POST", `${ADMIN}/:id/apply`, validBody(approval)),
  on("GET", ADMIN, validQuery(z.strictObject(page))),
  on("GET", `${ADMIN}/prices`, validQuery(priceQuery)),
  on("POST", `${ADMIN}/prices`, validBody(byHand)),
]
