import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { DeskQuery, NewOrder } from "#contract/desk"
import { readDeskPage } from "../../../queries/orders/desk-list"
import { enterOrder } from "../../../workflows/orders/enter"
import { deskWrite } from "./write"

export async function GET(
  req: MedusaRequest<never, DeskQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readDeskPage(req.scope, req.validatedQuery))
}

export const POST = deskWrite<NewOrder>(({ scope, auth_context, validatedBody }) =>
  enterOrder(scope, auth_context.actor_id, validatedBody),
)
