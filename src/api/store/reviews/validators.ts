import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging } from "#contract/schemas/fields"
import { productHandle, reviewSchema } from "#contract/schemas/reviews"
import { limitOrders } from "../../guards/limits"
import { on, validBody, validQuery } from "../../validation"

export const reviewMiddlewares: MiddlewareRoute[] = [
  on("GET", "/store/reviews", validQuery(paging.extend({ product: productHandle }))),
  on("POST", "/store/chat-orders/:token/reviews", limitOrders, validBody(reviewSchema)),
]
