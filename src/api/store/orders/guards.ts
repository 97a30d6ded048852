import { authenticate, type MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { graph } from "../../../queries/graph"
import { guard } from "../../guards/guard"
import { takeTurn } from "../../guards/take-turn"
import { requirePlainReturn } from "./plain-return"

// Medusa lets anyone who has an order's id read it, phone number and all, or return it.
const requireOwnOrder = guard(async (req) => {
  const id = req.params.id ?? req.body?.order_id
  const filters = { id, customer_id: req.auth_context.actor_id }
  const own =
    typeof id === "string"
      ? await graph(req.scope, { entity: "order", fields: ["id"], filters })
      : []
  if (own.length === 0) {
    throw new MedusaError(MedusaError.Types.NOT_FOUND, "You have no order with this id.")
  }
})

export const orderMiddlewares: MiddlewareRoute[] = [
  // Without `methods`, a matcher covers every route under it too.
  ...["/store/orders/:id", "/store/returns"].map((matcher) => ({
    matcher,
    middlewares: [authenticate("customer", ["session", "bearer"]), requireOwnOrder, takeTurn],
  })),
  { matcher: "/store/returns", methods: ["POST"], middlewares: [requirePlainReturn] },
]
