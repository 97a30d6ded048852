import type { CreateOrderDTO, MedusaContainer } from "@medusajs/framework/types"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { CheckoutRefusal, CheckoutRequest } from "#contract/checkout"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { draftFor } from "../../modules/chat-checkout/draft"
import { digestOf, newToken } from "../../modules/chat-checkout/identity"
import { KEY_REUSED, refusalOf } from "../../modules/chat-checkout/refusal"
import { graph } from "../../queries/graph"
import { readMarket } from "../../queries/market"
import { readQuote } from "../../queries/quote"
import type { Ticket } from "./issue-ticket"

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
  fresh?: { ticket: Ticket; draft: CreateOrderDTO }
}

export const planOrderStep = createStep("plan-order", async (input: Input, { container }) => {
  const plan = (await planRetry(container, input)) ?? (await planFresh(container, input))
  return new StepResponse(plan)
})

async function planRetry(
  container: MedusaContainer,
  { orderId: id, checkout }: Input,
): Promise<Plan | undefined> {
  const [ticket] = await container.resolve(CHAT_CHECKOUT).listChatTickets({ id })
  if (!ticket) return undefined
  const [order] = await graph<{ deleted_at: Date | null }>(container, {
    entity: "order",
    fields: ["id", "deleted_at"],
    filters: { id },
    withDeleted: true,
  })
  if (!order) return undefined
  const same = !order.deleted_at && ticket.items_digest === digestOf(checkout.items)
  return { outcome: same ? { token: ticket.token } : { refusal: KEY_REUSED } }
}

async function planFresh(container: MedusaContainer, { orderId, checkout }: Input): Promise<Plan> {
  const market = await readMarket(container)
  const quote = await readQuote(container, market, checkout)
  const refusal = refusalOf(quote, checkout.expected_total)
  if (refusal) return { outcome: { refusal } }

  const ticket: Ticket = {
    id: orderId,
    token: newToken(),
    items_digest: digestOf(checkout.items),
    channel: checkout.channel,
    pickup: checkout.pickup ?? false,
  }
  const draft = {
    ...draftFor(checkout, quote),
    id: orderId,
    region_id: market.regionId,
    sales_channel_id: market.channelId,
    customer_id: checkout.customer_id,
  }
  return { outcome: { token: ticket.token }, fresh: { ticket, draft } }
}
