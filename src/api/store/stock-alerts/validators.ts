import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import type { NewStockAlert } from "#contract/demand"
import { PHONE_MESSAGE } from "#contract/phone"
import { phoneNumber, recordId, uuid } from "../../fields"
import { limitStockAlerts } from "../../guards/limits"
import { on } from "../../on"
import { validBody } from "../../validation"

const newAlert = z.strictObject({
  key: uuid,
  variant_id: recordId,
  phone: phoneNumber.refine(Boolean, PHONE_MESSAGE),
}) satisfies z.ZodType<NewStockAlert>

export const stockAlertMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/stock-alerts", limitStockAlerts, validBody(newAlert)),
]
