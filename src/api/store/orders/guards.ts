import { authenticate, type MiddlewareRoute } from "@medusajs/framework/http"
import { graph } from "../../../queries/graph"
import { notFound } from "../../../refusals"
import { guard } from "../../guards/guard"
import { holdOrdersLock } from "../../guards/hold-lock"
import { on } from "../../on"
import { requirePlainReturn } from "./plain-return"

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
