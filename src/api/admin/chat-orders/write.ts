import type { AuthenticatedMedusaRequest } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { OrderRecord } from "../../../domain/orders/records"
import { requireRupees } from "../../../domain/orders/steps"
import { readDeskOrder } from "../../../queries/orders/desk-order"
import { watchAssistant } from "../../../workflows/accounts/assistants"
import { withOrderAndStockLocked, withOrderLocked, withOrdersLocked } from "../../../workflows/lock"
import { isFirstAttempt } from "../../../workflows/orders/attempts"
import { readOrderForWrite } from "../../../workflows/orders/change-order"
import { withConflicts, type Route } from "../../errors"

/** What a write can touch: its order alone, stock as well, or other orders too. */
export type Reach = "order" | "stock" | "all"

const LOCKS: Record<Reach, typeof withOrderLocked> = {
  order: withOrderLocked,
  stock: withOrderAndStockLocked,
  all: (container, _, work) => withOrdersLocked(container, work),
}

/** Answers with the order whose id the work gives, or with a 409 that says why it can't be done. */
export function deskWrite<Body>(
  work: (req: AuthenticatedMedusaRequest<Body>) => Promise<string>,
  reachOf: (body: Body) => Reach = () => "all",
): Route<Body> {
  return withConflicts(async (req, res) => {
    const withLocks = LOCKS[reachOf(req.validatedBody)]
    const id = await withLocks(req.scope, String(req.params.id), () =>
      watchAssistant(req.scope, req.auth_context.actor_id, () => work(req)),
    )
    res.json({ order: await readDeskOrder(req.scope, id) })
  })
}

export function orderWrite<Body extends { key?: string }>(
  purpose: string,
  work: (container: MedusaContainer, order: OrderRecord, by: string, body: Body) => Promise<void>,
  reachOf?: (body: Body) => Reach,
): Route<Body> {
  return deskWrite<Body>(async ({ scope, params, auth_context, validatedBody: body }) => {
    const order = await readOrderForWrite(scope, String(params.id))
    requireRupees(order)
    if (await isFirstAttempt(scope, order.id, purpose, body)) {
      await work(scope, order, auth_context.actor_id, body)
    }
    return order.id
  }, reachOf)
}
