import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { findStorefrontKey } from "../../../queries/storefront-key"

async function spareStorefrontKey(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if ((await findStorefrontKey(req.scope))?.id === req.params.id) {
    const message = "The shop's own pages use this key, and would stop working without it."
    throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
  }
  next()
}

export const apiKeyMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/api-keys/:id/revoke", methods: ["POST"], middlewares: [spareStorefrontKey] },
]
