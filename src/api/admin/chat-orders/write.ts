import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError } from "@medusajs/framework/utils"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { readDeskOrder } from "../../../queries/desk/order"
import { adoptOrder } from "../../../workflows/desk/adopt"

type Route<Body> = (req: AuthenticatedMedusaRequest<Body>, res: MedusaResponse) => Promise<void>

/** Answers with the order whose id the work gives, or with a 409 that says why it can't be done. */
export function deskWrite<Body>(
  work: (req: AuthenticatedMedusaRequest<Body>) => Promise<string>,
): Route<Body> {
  return async (req, res) => {
    try {
      res.json({ order: await readDeskOrder(req.scope, await work(req)) })
    } catch (error) {
      // Medusa's own 409 replaces the message.
      const { type, message } = error as MedusaError
      if (type !== MedusaError.Types.NOT_ALLOWED) throw error
      res.status(409).json({ type: MedusaError.Types.CONFLICT, message })
    }
  }
}

export function orderWrite<Body>(
  work: (container: MedusaContainer, order: OrderRecord, by: string, body: Body) => Promise<void>,
): Route<Body> {
  return deskWrite<Body>(async ({ scope, params, auth_context, validatedBody }) => {
    const order = await adoptOrder(scope, String(params.id))
    await work(scope, order, auth_context.actor_id, validatedBody)
    return order.id
  })
}
