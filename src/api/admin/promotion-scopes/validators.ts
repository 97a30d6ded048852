import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { flag } from "#contract/schemas/fields"
import { on, validBody } from "../../validation"

export const promotionScopeMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/promotion-scopes/:id", validBody(z.strictObject({ carts_only: flag }))),
]
