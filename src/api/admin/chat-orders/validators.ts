import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { DESK_FIELD_LENGTHS, type DeskQuery } from "#contract/desk"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { searchTermOf } from "#contract/order-search"
import {
  anyOf,
  day,
  numeric,
  pageLimit,
  pageOffset,
  paging,
  queryFlag,
  text,
  wholeNumber,
} from "#contract/schemas/fields"
import {
  adjustmentSchema,
  newOrderSchema,
  noteSchema,
  orderEditSchema,
  parcelSchema,
  paymentSchema,
  planSchema,
  promotionRequestSchema,
  refundSchema,
  returnSchema,
  status,
  stepSchema,
  undoSchema,
} from "#contract/schemas/orders"
import { MAX_BULK_ORDERS } from "#contract/shipping"
import { on, validBody, validQuery } from "../../validation"

/** Room for a whole pasted message. */
const MAX_PASTED_LENGTH = 8000

const instant = z
  .string()
  // The `+` of an offset arrives as a space, unless it was encoded.
  .overwrite((typed) => typed.replace(/ (?=\d\d:\d\d$)/, "+"))
  .pipe(
    z.iso.datetime({
      offset: true,
      error: "Must be a time with its zone, such as 2027-01-31T09:00:00Z.",
    }),
  )
  .transform((typed) => new Date(typed).toISOString())
  .refine((time) => /^[1-9]/.test(time), "Must be in a year from 1000 to 9999.")

export const orderNumber = wholeNumber(1, 999_999_999)
export const orderNumbers = anyOf(numeric(orderNumber), MAX_BULK_ORDERS)

const query = z
  .strictObject({
    status,
    updated_since: instant,
    unpaid: queryFlag,
    to_refund: queryFlag,
    on_plan: queryFlag,
    missed: queryFlag,
    overdue: queryFlag,
    returning: queryFlag,
    untracked: queryFlag,
    held_by: text(DESK_FIELD_LENGTHS.courier),
    number: orderNumbers,
    from: day,
    to: day,
    q: text(MAX_PASTED_LENGTH).transform(searchTermOf),
    limit: pageLimit,
    offset: pageOffset,
  })
  .partial() satisfies z.ZodType<DeskQuery>

const PATH = "/admin/chat-orders"

export const deskMiddlewares: MiddlewareRoute[] = [
  on("GET", PATH, validQuery(query)),
  on("GET", `${PATH}/export`, validQuery(query)),
  on("POST", "/admin/chat-order-promotions", validBody(promotionRequestSchema)),
  on("POST", PATH, validBody(newOrderSchema)),
  on("POST", `${PATH}/:id`, validBody(orderEditSchema)),
  on("POST", `${PATH}/:id/status`, validBody(stepSchema)),
  on("POST", `${PATH}/:id/payments`, validBody(paymentSchema)),
  on("POST", `${PATH}/:id/refunds`, validBody(refundSchema)),
  on("POST", `${PATH}/:id/adjustments`, validBody(adjustmentSchema)),
  on("POST", `${PATH}/:id/parcel`, validBody(parcelSchema)),
  on("POST", `${PATH}/:id/undo`, validBody(undoSchema)),
  on("POST", `${PATH}/:id/returns`, validBody(returnSchema)),
  on("POST", `${PATH}/:id/plan`, validBody(planSchema)),
  on(
    "GET",
    "/admin/customer-records",
    validQuery(
      paging.extend({
        q: text(MAX_SEARCH_LENGTH).transform(searchTermOf).optional(),
        owing: queryFlag.optional(),
      }),
    ),
  ),
  on("POST", `${PATH}/:id/notes`, validBody(noteSchema)),
]
