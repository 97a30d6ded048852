import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import type { DeskQuery } from "#contract/desk"
import { searchTermOf } from "#contract/order-search"
import { pageLimit, pageOffset, queryFlag, text } from "#contract/schemas/fields"
import {
  adjustmentSchema,
  newOrderSchema,
  noteSchema,
  orderEditSchema,
  parcelSchema,
  paymentSchema,
  refundSchema,
  returnSchema,
  status,
  stepSchema,
  undoSchema,
} from "#contract/schemas/orders"
import { on, validBody, validQuery } from "../../validation"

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
  on("POST", PATH, validBody(newOrderSchema)),
  on("POST", `${PATH}/:id`, validBody(orderEditSchema)),
  on("POST", `${PATH}/:id/status`, validBody(stepSchema)),
  on("POST", `${PATH}/:id/payments`, validBody(paymentSchema)),
  on("POST", `${PATH}/:id/refunds`, validBody(refundSchema)),
  on("POST", `${PATH}/:id/adjustments`, validBody(adjustmentSchema)),
  on("POST", `${PATH}/:id/parcel`, validBody(parcelSchema)),
  on("POST", `${PATH}/:id/undo`, validBody(undoSchema)),
  on("POST", `${PATH}/:id/returns`, validBody(returnSchema)),
  on("POST", `${PATH}/:id/notes`, validBody(noteSchema)),
]
