import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "../../fields"
import { on } from "../../on"
import { validQuery } from "../../validation"

export const staffAlertMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/stock-alerts", validQuery(paging)),
]
