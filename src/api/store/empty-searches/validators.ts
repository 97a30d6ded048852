import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { guard } from "../../guards/guard"
import { limitEmptySearches } from "../../guards/limits"
import { text, validBody } from "../../validation"

export const emptySearchMiddlewares: MiddlewareRoute[] = [
  {
    matcher: "/store/empty-searches",
    methods: ["POST"],
    middlewares: [
      guard(limitEmptySearches),
      validBody(z.strictObject({ q: text(MAX_SEARCH_LENGTH) })),
    ],
  },
]
