import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { requireAllSent, unsentLines } from "../../../modules/chat-checkout/desk/dispatch"
import { risesOf } from "../../../modules/chat-checkout/desk/shortage"
import { requireStatus } from "../../../modules/chat-checkout/desk/steps"
import { statusOf } from "../../../modules/chat-checkout/progress"
import { requireGoods } from "../../../queries/desk/goods"
import { requireOnHand } from "../../../queries/desk/stock"
import { graph } from "../../../queries/graph"
import { readOrder } from "../../../queries/order"
import { notAllowed } from "../../../refusals"
import { adoptOrder } from "../../../workflows/desk/adopt"
import { markTicket } from "../../../workflows/desk/change-order"
import { clearDraft } from "../../../workflows/desk/life/confirm"
import { guard, type Guard } from "../../guards/guard"
import { holdOrdersLock } from "../../guards/hold-lock"
import { on } from "../../on"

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

const clearForConversion = guard(async ({ scope, params, auth_context }) => {
  const order = await adoptOrder(scope, String(params.id))
  requireStatus(statusOf(order), ["new"])
  await clearDraft(scope, order, auth_context.actor_id)
})

const signDelivery = guard(async ({ scope, params, auth_context }) => {
  const order = await adoptOrder(scope, String(params.id))
  if (["cancelled", "delivered"].includes(statusOf(order))) return
  await markTicket(scope, { id: order.id, delivered_by: auth_context.actor_id })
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
function requireAddedGoods(entity: "order" | "order_claim" | "order_exchange"): Guard {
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
    await requireGoods(scope, risesOf(order.items, preview.items, !order.is_draft_order))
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
  on("POST", "/admin/draft-orders/:id/convert-to-order", clearForConversion),
  on("GET", `${ORDER}/shipping-options`, requireAddress),
  on("POST", `${ORDER}/complete`, requireCompletable, signDelivery),
  on("POST", `${ORDER}/fulfillments`, requirePackable),
  on("POST", `${ORDER}/fulfillments/:fulfillment_id/mark-as-delivered`, signDelivery),
  on("POST", "/admin/order-edits/:id/confirm", requireAddedGoods("order")),
  on("POST", "/admin/claims/:id/request", requireAddedGoods("order_claim")),
  on("POST", "/admin/exchanges/:id/request", requireAddedGoods("order_exchange")),
  on("DELETE", "/admin/draft-orders/:id", requireDeletable),
]
