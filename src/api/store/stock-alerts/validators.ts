import type { MiddlewareRoute } from "@medusajs/framework/http"
import { stockAlertSchema } from "#contract/schemas/customer"
import { limitStockAlerts } from "../../guards/limits"
import { on, validBody } from "../../validation"

export const stockAlertMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/stock-alerts", limitStockAlerts, validBody(stockAlertSchema)),
]
