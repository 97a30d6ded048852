import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { CheckoutRefusal, CheckoutRequest } from "#contract/checkout"
import { draftFor, itemsFor, type Draft } from "../../modules/chat-checkout/draft"
import { digestOf, newToken } from "../../modules/chat-checkout/keys"
import { canBeBought } from "../../modules/chat-checkout/quote"
import { KEY_REUSED, refusalOf } from "../../modules/chat-checkout/refusal"
import { readMarket } from "../../queries/market"
import { findEarlierTry } from "../../queries/order"
import { readQuote } from "../../queries/quote"
import type { NewTicket } from "../desk/steps/issue-ticket"

export interface Checkout extends CheckoutRequest {
  customer_id?: string
}

interface Input {
  orderId: string
  checkout: Checkout
}

export type Outcome = { token: string } | { refusal: CheckoutRefusal }

interface Plan {
  outcome: Outcome
  fresh?: { ticket: NewTicket; draft: Draft }
}

export const planOrderStep = createStep("plan-order", async (input: Input, { container }) => {
  const plan = (await planRetry(container, input)) ?? (await planFresh(container, input))
  return new StepResponse(plan)
})

async function planRetry(
  container: MedusaContainer,
  { orderId: id, checkout }: Input,
): Promise<Plan | undefined> {
  const earlier = await findEarlierTry(container, id, digestOf(checkout.items))
  return earlier && { outcome: earlier.same ? { token: earlier.token } : { refusal: KEY_REUSED } }
}

async function planFresh(container: MedusaContainer, { orderId, checkout }: Input): Promise<Plan> {
  const market = await readMarket(container)
  const quote = await readQuote(container, checkout, market)
  const refusal = refusalOf(quote, checkout.expected_total)
  if (refusal) return { outcome: { refusal } }

  const ticket: NewTicket = {
    id: orderId,
    token: newToken(),
    items_digest: digestOf(checkout.items),
    channel: checkout.channel,
    pickup: checkout.pickup ?? false,
  }
  const items = itemsFor(checkout.items, quote.items.filter(canBeBought))
  const draft = {
    ...draftFor(market, checkout, items, quote.delivery_charge),
    id: orderId,
    customer_id: checkout.customer_id,
  }
  return { outcome: { token: ticket.token }, fresh: { ticket, draft } }
}
