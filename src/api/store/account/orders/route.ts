import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readOwnOrders } from "../../../../queries/orders/chat-order"

export async function GET(
  req: AuthenticatedMedusaRequest<unknown, Paging>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readOwnOrders(req.scope, req.auth_context.actor_id, req.validatedQuery))
}
