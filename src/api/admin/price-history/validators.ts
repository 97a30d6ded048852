import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging, validQuery } from "../../validation"

export const priceHistoryMiddlewares: MiddlewareRoute[] = [
  {
    matcher: "/admin/price-history/:variant_id",
    methods: ["GET"],
    middlewares: [validQuery(paging)],
  },
]
