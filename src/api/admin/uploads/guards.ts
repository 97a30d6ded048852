import type { MiddlewareRoute } from "@medusajs/framework/http"
import { PRODUCT_PICTURE } from "#contract/pictures"
import { MAX_PRODUCT_PICTURES } from "#contract/product-form"
import { guard } from "../../guards/guard"
import { manyFiles, oneFile } from "../../upload"
import { requireProductSheet } from "./product-sheet"

const sheetOnly = guard(({ scope, file }) => file && requireProductSheet(scope, file))

// Only a middleware for all methods runs before Medusa's own, which reads any size into memory.
export const uploadMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/uploads", middlewares: [manyFiles(PRODUCT_PICTURE, MAX_PRODUCT_PICTURES)] },
  { matcher: "/admin/products/import", middlewares: [oneFile(PRODUCT_PICTURE), sheetOnly] },
]
