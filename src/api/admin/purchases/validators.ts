import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { MAX_PAGE_SIZE, MAX_SEARCH_LENGTH } from "#contract/limits"
import { FIGURE_NAMES, REPORT_GROUPS } from "#contract/reports"
import {
  bookEntrySchema,
  dayCloseSchema,
  purchaseCorrectionSchema,
  purchaseReturnSchema,
  purchaseSchema,
  stockCostSchema,
  stockCountSchema,
  usedPhoneSchema,
} from "#contract/schemas/books"
import { anyOf, day, oneOf, paging, recordId, text } from "#contract/schemas/fields"
import { imei } from "#contract/schemas/orders"
import { on, validBody, validQuery } from "../../validation"

const stockQuery = paging.extend({
  q: text(MAX_SEARCH_LENGTH).optional(),
  variant_id: anyOf(recordId, MAX_PAGE_SIZE).optional(),
  sort: oneOf(["name", "age"]).optional(),
})

const report = z.strictObject({
  from: day,
  to: day,
  by: oneOf(REPORT_GROUPS).optional(),
  key: text(300).optional(),
  figure: oneOf(Object.keys(FIGURE_NAMES)).optional(),
})

const inOrder = <Query extends z.ZodType<{ from: string; to: string }>>(query: Query): Query =>
  query.refine(({ from, to }) => from <= to, { path: ["to"], error: "Must not be before from." })

const REPORT = "/admin/reports/sales"

export const booksMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/stock", validQuery(stockQuery)),
  on("POST", "/admin/stock-counts", validBody(stockCountSchema)),
  on("POST", "/admin/stock-costs", validBody(stockCostSchema)),
  on(
    "GET",
    "/admin/purchases",
    validQuery(paging.extend({ order_id: recordId.optional(), imei: imei.optional() })),
  ),
  on("POST", "/admin/purchases", validBody(purchaseSchema)),
  on("POST", "/admin/purchases/:id", validBody(purchaseCorrectionSchema)),
  on("POST", "/admin/purchases/:id/returns", validBody(purchaseReturnSchema)),
  on("POST", "/admin/used-phones", validBody(usedPhoneSchema)),
  on("GET", "/admin/suppliers/:id", validQuery(paging)),
  on("POST", "/admin/book-entries", validBody(bookEntrySchema)),
  on("GET", "/admin/cash", validQuery(z.strictObject({ day: day.optional() }))),
  on("POST", "/admin/cash", validBody(dayCloseSchema)),
  on("GET", REPORT, validQuery(inOrder(report))),
  on("GET", `${REPORT}/export`, validQuery(inOrder(report))),
  on("GET", `${REPORT}/orders`, validQuery(inOrder(report.extend(paging.shape)))),
]
