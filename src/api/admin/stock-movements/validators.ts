import type { MiddlewareRoute } from "@medusajs/framework/http"
import { paging, recordId } from "../../fields"
import { on } from "../../on"
import { validQuery } from "../../validation"

export const stockMovementMiddlewares: MiddlewareRoute[] = [
  on("GET", "/admin/stock-movements", validQuery(paging.extend({ variant_id: recordId }))),
]
