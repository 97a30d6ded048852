import type { MiddlewareRoute } from "@medusajs/framework/http"
import { settingsSchema } from "#contract/schemas/shop"
import { on, validBody } from "../../validation"

export const shopMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/shop", validBody(settingsSchema)),
]
