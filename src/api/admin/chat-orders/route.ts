import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { DeskQuery, NewOrder } from "#contract/desk"
import { readDeskPage } from "../../../queries/desk/list"
import { sellAtCounter } from "../../../workflows/desk/sell-at-counter"
import { enterOrder } from "../../../workflows/desk/terms/enter"
import { deskWrite } from "./write"

export async function GET(
  req: MedusaRequest<never, DeskQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readDeskPage(req.scope, req.validatedQuery))
}

export const POST = deskWrite<NewOrder>(async ({ scope, auth_context, validatedBody: request }) => {
  const { key, counter } = request
  const id = await enterOrder(scope, auth_context.actor_id, request)
  if (counter) await sellAtCounter(scope, id, auth_context.actor_id, { key, ...counter })
  return id
})
