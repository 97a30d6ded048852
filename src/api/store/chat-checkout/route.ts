import type { MedusaResponse, MedusaStoreRequest } from "@medusajs/framework/http"
import type { CheckoutRequest } from "#contract/checkout"
import { aheadOfSheets } from "../../../domain/prices/slices"
import { readCheckoutResult } from "../../../queries/orders/chat-order"
import { recordChatOrder } from "../../../workflows/orders/checkout"
import { askedLocale } from "../../language"

export async function POST(
  req: MedusaStoreRequest<CheckoutRequest>,
  res: MedusaResponse,
): Promise<void> {
  const customer_id = req.auth_context?.actor_id || undefined
  const outcome = await aheadOfSheets(
    recordChatOrder(req.scope, { locale: askedLocale(req), ...req.validatedBody, customer_id }),
  )
  if ("refusal" in outcome) res.status(409).json(outcome.refusal)
  else res.json(await readCheckoutResult(req.scope, outcome.token, outcome.replaced))
}
