import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { text } from "../../fields"
import { limitEmptySearches } from "../../guards/limits"
import { on } from "../../on"
import { validBody } from "../../validation"

const search = z.strictObject({ q: text(MAX_SEARCH_LENGTH) })

export const emptySearchMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/empty-searches", limitEmptySearches, validBody(search)),
]
