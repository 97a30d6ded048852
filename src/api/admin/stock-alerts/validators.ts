import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging, validQuery } from "../../validation"

export const staffAlertMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/stock-alerts", methods: ["GET"], middlewares: [validQuery(paging)] },
]
