import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "#contract/schemas/fields"
import { webhookSchema } from "#contract/schemas/webhooks"
import { on, validBody, validQuery } from "../../validation"

export const webhookMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/webhooks", validBody(webhookSchema)),
  on("GET", "/admin/webhooks/:id/deliveries", validQuery(paging)),
]
