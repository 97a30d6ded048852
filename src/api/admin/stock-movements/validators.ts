import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging, recordId } from "#contract/schemas/fields"
import { on, validQuery } from "../../validation"

export const stockMovementMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/stock-movements", validQuery(paging.extend({ variant_id: recordId }))),
]
