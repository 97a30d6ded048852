import type { MiddlewareRoute } from "@medusajs/framework/http"
import { findStorefrontKey } from "../../../queries/storefront-key"
import { notAllowed } from "../../../refusals"
import { guard } from "../../guards/guard"
import { on } from "../../on"

const spareStorefrontKey = guard(async (req) => {
  if ((await findStorefrontKey(req.scope))?.id === req.params.id) {
    notAllowed("The shop's own pages use this key, and would stop working without it.")
  }
})

export const apiKeyMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/api-keys/:id/revoke", spareStorefrontKey),
]
