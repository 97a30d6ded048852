import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { flag } from "#contract/schemas/fields"
import { on, validBody } from "../../validation"

export const keyAccessMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/key-access/:id", validBody(z.strictObject({ read_only: flag }))),
]
