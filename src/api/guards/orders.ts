import type { MiddlewareRoute } from "@medusajs/framework/http"
import type { HttpTypes } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { statusOf } from "../../domain/orders/status"
import { requireAllSent, requireStatus, unsentLines } from "../../domain/orders/steps"
import { quantityIncreases } from "../../domain/stock/shortage"
import { invalid, notAllowed, notFound } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { graph } from "../../queries/graph"
import { readOrder } from "../../queries/orders/order"
import { requireAvailable } from "../../queries/orders/quote"
import { findDeliveryOption } from "../../queries/shipping/delivery"
import { requireUnusedNumber } from "../../queries/shipping/parcels"
import { requireRupeeSale } from "../../queries/shop/market"
import { requireOnHand } from "../../queries/stock/stock"
import { readOrderForWrite, updateOrderExtension } from "../../workflows/orders/change-order"
import { prepareConfirmation } from "../../workflows/orders/steps"
import { callerOf } from "../session"
import { on } from "../validation"
import { actorIdOf, guard, holdOrdersLock, isRead, type Guard } from "./guard"

/** Every part of Medusa's Admin API that writes to an order, its money or the stock that it holds. */
const AREAS = [
  "claims",
  "draft-orders",
  "exchanges",
  "fulfillments",
  "order-changes",
  "order-edits",
  "orders",
  "payment-collections",
  "payments",
  "reservations",
  "returns",
]

const prepareConversion = guard(async ({ scope, params, auth_context }) => {
  const order = await readOrderForWrite(scope, String(params.id))
  requireStatus(statusOf(order), ["new"])
  await prepareConfirmation(scope, order, auth_context.actor_id)
})

const recordDeliveryActor = guard(async ({ scope, params, auth_context }) => {
  const order = await readOrderForWrite(scope, String(params.id))
  if (["cancelled", "delivered"].includes(statusOf(order))) return
  await updateOrderExtension(scope, { id: order.id, delivered_by: auth_context.actor_id })
})

// Medusa's own validator refuses a body of another shape.
const packed = z.array(z.object({ id: z.string(), quantity: z.number() })).catch([])

const requirePackable = guard(async ({ scope, params, body }) => {
  const order = await readOrder(scope, String(params.id))
  if (order.is_draft_order) requireStatus(statusOf(order), [])
  const items = packed.parse(body?.items)
  const lines = unsentLines(order).flatMap((line) =>
    items.filter(({ id }) => id === line.id).map((item) => ({ ...line, ...item })),
  )
  await requireOnHand(scope, lines)
})

/** Medusa checks each added line alone, and none that was added with `allow_backorder`. */
function requireAddedAvailable(entity: "order" | "order_claim" | "order_exchange"): Guard {
  const field = entity === "order" ? "id" : "order_id"
  return guard(async ({ scope, params: { id } }) => {
    const [row] = await graph<Record<string, string>>(scope, {
      entity,
      fields: [field],
      filters: { id },
    })
    if (!row) return
    const order = await readOrder(scope, String(row[field]))
    const preview = await scope.resolve(Modules.ORDER).previewOrderChange(order.id)
    await requireAvailable(
      scope,
      quantityIncreases(order.items, preview.items, !order.is_draft_order),
    )
  })
}

/** Medusa completes any order, which would read as delivered while its stock is still reserved. */
const requireCompletable = guard(async ({ scope, params }) => {
  const order = await readOrder(scope, String(params.id))
  requireStatus(statusOf(order), ["confirmed", "dispatched", "delivered"])
  requireAllSent(order)
})

const requireDeletable = guard(async ({ scope, params }) => {
  const order = await readOrder(scope, String(params.id))
  const status = statusOf(order)
  if (status !== "new") notAllowed(`Only a new order can be deleted, and this one is ${status}.`)
  if (order.transactions.length > 0) {
    notAllowed("Money was recorded on this order, so it has to be kept. Cancel it instead.")
  }
})

const requireAddress = guard(async ({ scope, params }) => {
  if ((await readOrder(scope, String(params.id))).shipping_address) return
  notAllowed("This order has no address, so no shipping option fits it. Add one first.")
})

const requireRupeeRegion = guard<{ region_id?: string; currency_code?: string | null }>(
  ({ scope, validatedBody }) => requireRupeeSale(scope, validatedBody),
)

// Medusa's own validator refuses labels of another shape.
const labelled = z.array(z.object({ tracking_number: z.string() })).catch([])

const requireUnusedLabels = guard(async ({ scope, path, params, body }) => {
  const [link] =
    path.toLowerCase().startsWith("/admin/orders") || !params.id
      ? [{ order_id: params.id ?? body?.order_id }]
      : await graph<{ order_id: string }>(scope, {
          entity: "order_fulfillment",
          fields: ["order_id"],
          filters: { fulfillment_id: params.id },
        })
  for (const { tracking_number } of [
    ...labelled.parse(body?.labels),
    ...labelled.parse([body?.metadata]),
  ]) {
    await requireUnusedNumber(scope, tracking_number, String(link?.order_id))
  }
})

const ORDER = "/admin/orders/:id"

export const dashboardOrderMiddlewares: MiddlewareRoute[] = [
  ...AREAS.map((area) => ({ matcher: `/admin/${area}`, middlewares: [holdOrdersLock] })),
  on("POST", "/admin/draft-orders", requireRupeeRegion),
  on("POST", "/admin/draft-orders/:id/convert-to-order", prepareConversion),
  on("GET", `${ORDER}/shipping-options`, requireAddress),
  on("POST", `${ORDER}/complete`, requireCompletable, recordDeliveryActor),
  on("POST", `${ORDER}/fulfillments`, requirePackable),
  ...[
    `${ORDER}/fulfillments`,
    `${ORDER}/fulfillments/:fulfillment_id/shipments`,
    "/admin/fulfillments",
    "/admin/fulfillments/:id/shipment",
  ].map((path) => on("POST", path, requireUnusedLabels)),
  on("POST", `${ORDER}/fulfillments/:fulfillment_id/mark-as-delivered`, recordDeliveryActor),
  on("POST", "/admin/order-edits/:id/confirm", requireAddedAvailable("order")),
  on("POST", "/admin/claims/:id/request", requireAddedAvailable("order_claim")),
  on("POST", "/admin/exchanges/:id/request", requireAddedAvailable("order_exchange")),
  on("DELETE", "/admin/draft-orders/:id", requireDeletable),
]

/** Medusa would let the customer say that the goods have arrived, and what their return costs. */
const requirePlainReturn = guard<HttpTypes.StoreCreateReturn>(async (req) => {
  const { order_id, items, receive_now, return_shipping } = req.validatedBody
  if (receive_now) invalid("Only the shop can mark a return as received. Leave out receive_now.")
  if (return_shipping.price !== undefined) {
    invalid("The shop sets what a return costs. Leave out return_shipping.price.")
  }
  if (items.length === 0) invalid("Name at least one item to return.")
  if (statusOf(await readOrder(req.scope, order_id)) !== "delivered") {
    notAllowed("Only a delivered order can be returned.")
  }
  // Medusa adds the option's price to the order, which would charge for its delivery a second time.
  const delivery = await findDeliveryOption(req.scope)
  if (return_shipping.option_id === delivery?.id) return_shipping.price = 0
})

interface OrderHolder {
  customer_id: string | null
  email: string | null
  customer?: { has_account: boolean } | null
  cart?: { id: string } | null
}

/**
 * Medusa lets anyone who has an order's id read it, phone number and all, or return it. Here that id
 * only shows a guest the order that their cart became, and lets them claim it after signing up.
 */
const requireOwnOrder = guard(async (req) => {
  const id = req.params.id ?? req.body?.order_id
  const fields = ["customer_id", "email", "customer.has_account", "cart.id"]
  const [order] =
    typeof id === "string"
      ? await graph<OrderHolder>(req.scope, { entity: "order", fields, filters: { id } })
      : []
  if (order?.customer_id && order.customer_id === actorIdOf(req)) return
  const isGuests = order?.cart && order.customer?.has_account === false
  const isClaim = routeOf(req)?.name.endsWith("/transfer/request")
  if (!isGuests || !(isRead(req) || isClaim)) notFound("You have no order with this id.")
  if (isClaim && order.email?.toLowerCase() !== (await callerOf(req)).email) {
    notAllowed(
      "This order was placed with another e-mail address. Sign in with that one to claim it.",
    )
  }
})

export const orderMiddlewares: MiddlewareRoute[] = [
  // Without `methods`, a matcher covers every route under it too.
  ...["/store/orders/:id", "/store/returns"].map((matcher) => ({
    matcher,
    middlewares: [requireOwnOrder, holdOrdersLock],
  })),
  on("POST", "/store/returns", requirePlainReturn),
]
