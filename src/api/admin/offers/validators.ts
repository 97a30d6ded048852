import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "#contract/schemas/fields"
import { discountCodeSchema, saleSchema } from "#contract/schemas/offers"
import { on, validBody, validQuery } from "../../validation"

export const offerMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/offers", validQuery(paging)),
  on("POST", "/admin/sales", validBody(saleSchema)),
  on("POST", "/admin/discount-codes", validBody(discountCodeSchema)),
]
