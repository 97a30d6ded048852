import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "#contract/schemas/fields"
import { reviewEditSchema } from "#contract/schemas/reviews"
import { on, validBody, validQuery } from "../../validation"

export const staffReviewMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/reviews", validQuery(paging)),
  on("POST", "/admin/reviews/:id", validBody(reviewEditSchema)),
]
