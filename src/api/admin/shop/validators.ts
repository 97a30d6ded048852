import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { paging, text } from "#contract/schemas/fields"
import { settingsSchema, urduTextSchema } from "#contract/schemas/shop"
import { on, validBody, validQuery } from "../../validation"

export const shopMiddlewares: MiddlewareRoute[] = [
  on(
    "GET",
    "/admin/urdu-texts",
    validQuery(paging.extend({ q: text(MAX_SEARCH_LENGTH).optional() })),
  ),
  on("POST", "/admin/urdu-texts", validBody(urduTextSchema)),
  on("POST", "/admin/shop", validBody(settingsSchema)),
]
