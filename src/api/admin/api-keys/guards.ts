import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { findStorefrontKey } from "../../../queries/storefront-key"
import { guard } from "../../guards/guard"

const spareStorefrontKey = guard(async (req) => {
  if ((await findStorefrontKey(req.scope))?.id === req.params.id) {
    const message = "The shop's own pages use this key, and would stop working without it."
    throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
  }
})

export const apiKeyMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/api-keys/:id/revoke", methods: ["POST"], middlewares: [spareStorefrontKey] },
]
