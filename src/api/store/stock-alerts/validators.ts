import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import type { NewStockAlert } from "#contract/demand"
import { PHONE_MESSAGE } from "#contract/phone"
import { guard } from "../../guards/guard"
import { limitStockAlerts } from "../../guards/limits"
import { phoneNumber, recordId, uuid, validBody } from "../../validation"

const newAlert = z.strictObject({
  key: uuid,
  variant_id: recordId,
  phone: phoneNumber.refine(Boolean, PHONE_MESSAGE),
}) satisfies z.ZodType<NewStockAlert>

export const stockAlertMiddlewares: MiddlewareRoute[] = [
  {
    matcher: "/store/stock-alerts",
    methods: ["POST"],
    middlewares: [guard(limitStockAlerts), validBody(newAlert)],
  },
]
