import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { Channel } from "#contract/checkout"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"

export interface Ticket {
  id: string
  token: string
  items_digest: string
  channel: Channel
  pickup: boolean
}

export const issueTicketStep = createStep(
  "issue-ticket",
  async (ticket: Ticket, { container }) => {
    const tickets = container.resolve(CHAT_CHECKOUT)
    // A crash may have left one behind without its order.
    await tickets.deleteChatTickets(ticket.id)
    await tickets.createChatTickets(ticket)
    return new StepResponse(undefined, ticket.id)
  },
  async (id, { container }) => {
    if (id) await container.resolve(CHAT_CHECKOUT).deleteChatTickets(id)
  },
)
