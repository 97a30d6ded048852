import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "#contract/schemas/fields"
import { on, validQuery } from "../../validation"

export const priceHistoryMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/price-history/:variant_id", validQuery(paging)),
]
