import type { MiddlewareRoute } from "@medusajs/framework/http"
import { CATALOG } from "../../modules/catalog"
import type { PriceRequest } from "../../modules/catalog/history/price-log"
import { guard } from "./guard"

const VARIANT_ID = /\bvariant_\w{1,40}\b/

/** Medusa has a dozen shapes of body that set a price. In each, it stands under its variant's id. */
function pricesIn(body: unknown, above?: string): PriceRequest[] {
  if (typeof body !== "object" || body === null) return []
  const fields = body as Record<string, unknown>
  const id = fields.variant_id ?? fields.id
  const variant_id = (typeof id === "string" && VARIANT_ID.exec(id)?.[0]) || above
  const price = fields.amount ?? fields.price
  return variant_id && typeof price === "number" && Number.isFinite(price)
    ? [{ variant_id, price: Math.round(price) }]
    : Object.values(fields).flatMap((inner) => pricesIn(inner, variant_id))
}

const signPrices = guard(async ({ method, path, body, scope, auth_context }) => {
  if (method !== "POST") return
  const requests = pricesIn(body, VARIANT_ID.exec(path)?.[0])
  await scope.resolve(CATALOG).prices.expect(requests, { by: auth_context.actor_id })
})

export const priceSigningMiddlewares: MiddlewareRoute[] = [
  "/admin/catalog",
  "/admin/price-lists",
  "/admin/products",
].map((matcher) => ({ matcher, middlewares: [signPrices] }))
