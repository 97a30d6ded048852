// What Medusa's own routes must keep to, where they touch stock.
import type { MiddlewareRoute } from "@medusajs/framework/http"
import type { HttpTypes } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { StockReason } from "#contract/stock"
import { notAllowed } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { readMarket } from "../../queries/shop/market"
import { findInventoryItems } from "../../queries/stock/stock"
import { setStockCause } from "../../workflows/stock/stock"
import { on } from "../validation"
import { guard, holdOrdersLock, isRead, type Guard } from "./guard"

const ONE_LOCATION = "The shop keeps all its stock at its default location"

/** Each location that a body uses, unless it only empties it. */
function locationsIn(value: unknown): unknown[] {
  if (typeof value !== "object" || !value) return []
  const { location_id, stocked_quantity } = value as Record<string, unknown>
  const own = location_id && stocked_quantity !== 0 ? [location_id] : []
  return [...own, ...Object.values(value).flatMap(locationsIn)]
}

const keepToOneLocation = guard(async (req) => {
  if (req.method !== "POST") return
  const named = locationsIn({ ...routeOf(req)?.params, ...req.body })
  if (named.length === 0) return
  const { locationId } = await readMarket(req.scope)
  if (named.some((id) => id !== locationId)) {
    notAllowed(`location_id: ${ONE_LOCATION}, so no other can hold, send or receive any.`)
  }
})

const keepOutOfChannel = guard<{ add?: string[] }>(async ({ scope, params, validatedBody }) => {
  const { locationId, channelId } = await readMarket(scope)
  if (params.id !== locationId && validatedBody.add?.includes(channelId)) {
    notAllowed(`${ONE_LOCATION}, so no other can be in the default sales channel.`)
  }
})

function stockCause(reason: StockReason): Guard {
  return guard(async (req) => {
    if (isRead(req)) return
    const { name = "", params: { id } = {} } = routeOf(req) ?? {}
    const [returned] = name.includes("/returns/")
      ? await req.scope.resolve(Modules.ORDER).listReturns({ id })
      : []
    const order_id = name.includes("/orders/") ? id : returned?.order_id
    await setStockCause(req.scope, { reason, order_id, by: req.auth_context.actor_id })
  })
}

type NewVariant = Pick<HttpTypes.AdminCreateProductVariant, "manage_inventory"> & { id?: string }
type NewVariants = NewVariant & { create?: NewVariant[]; variants?: NewVariant[] }

/** The dashboard's form leaves counting off unless it is ticked. */
function requireCounted(variantsIn: (body: NewVariants) => NewVariant[] | undefined): Guard {
  return guard<NewVariants>(async ({ scope, params, validatedBody }) => {
    const added = variantsIn(validatedBody) ?? []
    if (!added.some(({ id, manage_inventory }) => !id && manage_inventory === false)) return
    const others = await scope
      .resolve(Modules.PRODUCT)
      .listProductVariants({ product_id: String(params.id) })
    if (others.some((variant) => variant.manage_inventory && !variant.allow_backorder)) {
      notAllowed(
        "This product's stock is counted, so a new variant's must be too. Turn on Manage inventory.",
      )
    }
  })
}

/** Medusa searches only a unit's own title, which is its variant's and doesn't name the product. */
const searchProductsToo = guard(async ({ scope, filterableFields: filters }) => {
  if (typeof filters.q !== "string" || filters.id) return
  filters.id = await findInventoryItems(scope, filters.q)
  delete filters.q
})

const WITH_LOCATIONS = ["claims", "exchanges", "fulfillments", "orders", "reservations", "returns"]

export const stockMiddlewares: MiddlewareRoute[] = [
  ...WITH_LOCATIONS.map((area) => ({
    matcher: `/admin/${area}`,
    middlewares: [keepToOneLocation],
  })),
  { matcher: "/store/returns", middlewares: [keepToOneLocation] },
  {
    matcher: "/admin/inventory-items",
    middlewares: [keepToOneLocation, holdOrdersLock, stockCause("count")],
  },
  on("GET", "/admin/inventory-items", searchProductsToo),
  on("POST", "/admin/stock-locations/:id/sales-channels", keepOutOfChannel),
  on("POST", "/admin/orders/:id/fulfillments", stockCause("sale")),
  on("POST", "/admin/orders/:id/fulfillments/:fulfillment_id/cancel", stockCause("undo")),
  on("POST", "/admin/returns/:id/receive/confirm", stockCause("return")),
  on(
    "POST",
    "/admin/products/:id",
    requireCounted((body) => body.variants),
  ),
  on(
    "POST",
    "/admin/products/:id/variants",
    requireCounted((body) => [body]),
  ),
  on(
    "POST",
    "/admin/products/:id/variants/batch",
    requireCounted((body) => body.create),
  ),
]
