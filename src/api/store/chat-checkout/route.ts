import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http"
import type { CheckoutRequest } from "#contract/checkout"
import { readCheckoutResult } from "../../../queries/chat-order"
import { recordChatOrderWorkflow } from "../../../workflows/record-chat-order"

export async function POST(
  req: MedusaStoreRequest<CheckoutRequest>,
  res: MedusaResponse,
): Promise<void> {
  const { result } = await recordChatOrderWorkflow(req.scope).run({
    input: { ...req.validatedBody, customer_id: req.auth_context?.actor_id || undefined },
  })
  const { outcome } = result
  if ("refusal" in outcome) res.status(409).json(outcome.refusal)
  else res.json(await readCheckoutResult(req.scope, outcome.token))
}
