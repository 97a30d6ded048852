import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { flag, oneOf, paging, wholeNumber } from "#contract/schemas/fields"
import { MAX_COURIER_ROWS, PARCEL_OUTCOMES, type StatementRevision } from "#contract/shipping"
import { sheetFile } from "../../uploads"
import { on, validBody, validQuery } from "../../validation"
import { orderNumber, orderNumbers } from "../chat-orders/validators"

const revision = z.strictObject({
  rows: z
    .array(wholeNumber(0, MAX_COURIER_ROWS))
    .min(1, "Name at least one row.")
    .max(MAX_COURIER_ROWS),
  decision: z
    .strictObject({
      order: orderNumber,
      outcome: oneOf(PARCEL_OUTCOMES),
      figures: flag,
      balance: z.int("Must be a whole number of rupees."),
      forgive: flag,
      skip: flag,
    })
    .partial()
    .nullable(),
}) satisfies z.ZodType<StatementRevision>

const PATH = "/admin/courier-statements"

export const shippingMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/booking-sheet", validQuery(z.strictObject({ number: orderNumbers }))),
  on("POST", "/admin/tracking-lists", sheetFile),
  on("GET", PATH, validQuery(paging)),
  on("POST", PATH, sheetFile),
  on("POST", `${PATH}/:id`, validBody(revision)),
]
