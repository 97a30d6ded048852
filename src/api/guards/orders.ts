import { authenticate, type MiddlewareRoute } from "@medusajs/framework/http"
import type { HttpTypes } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { statusOf } from "../../domain/orders/status"
import { requireAllSent, requireStatus, unsentLines } from "../../domain/orders/steps"
import { quantityIncreases } from "../../domain/stock/shortage"
import { invalid, notAllowed, notFound } from "../../errors"
import { graph } from "../../queries/graph"
import { readOrder } from "../../queries/orders/order"
import { requireAvailable } from "../../queries/orders/quote"
import { findDeliveryOption } from "../../queries/shipping/delivery"
import { requireOnHand } from "../../queries/stock/stock"
import { readOrderForWrite, updateOrderExtension } from "../../workflows/orders/change-order"
import { prepareConfirmation } from "../../workflows/orders/steps"
import { on } from "../validation"
import { guard, holdOrdersLock, type Guard } from "./guard"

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

const ORDER = "/admin/orders/:id"

export const dashboardOrderMiddlewares: MiddlewareRoute[] = [
  ...AREAS.map((area) => ({ matcher: `/admin/${area}`, middlewares: [holdOrdersLock] })),
  on("POST", "/admin/draft-orders/:id/convert-to-order", prepareConversion),
  on("GET", `${ORDER}/shipping-options`, requireAddress),
  on("POST", `${ORDER}/complete`, requireCompletable, recordDeliveryActor),
  on("POST", `${ORDER}/fulfillments`, requirePackable),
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

// Medusa lets anyone who has an order's id read it, phone number and all, or return it.
const requireOwnOrder = guard(async (req) => {
  const id = req.params.id ?? req.body?.order_id
  const filters = { id, customer_id: req.auth_context.actor_id }
  const own =
    typeof id === "string"
      ? await graph(req.scope, { entity: "order", fields: ["id"], filters })
      : []
  if (own.length === 0) notFound("You have no order with this id.")
})

export const orderMiddlewares: MiddlewareRoute[] = [
  // Without `methods`, a matcher covers every route under it too.
  ...["/store/orders/:id", "/store/returns"].map((matcher) => ({
    matcher,
    middlewares: [authenticate("customer", ["session", "bearer"]), requireOwnOrder, holdOrdersLock],
  })),
  on("POST", "/store/returns", requirePlainReturn),
]
