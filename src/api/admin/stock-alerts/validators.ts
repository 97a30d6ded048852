import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "#contract/schemas/fields"
import { on, validQuery } from "../../validation"

export const staffAlertMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/stock-alerts", validQuery(paging)),
]
