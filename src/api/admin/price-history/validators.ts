import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "../../fields"
import { on } from "../../on"
import { validQuery } from "../../validation"

export const priceHistoryMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/price-history/:variant_id", validQuery(paging)),
]
