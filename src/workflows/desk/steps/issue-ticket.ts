import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CHAT_CHECKOUT } from "../../../modules/chat-checkout"
import type { Ticket } from "../../../modules/chat-checkout/records"

export type NewTicket = Pick<Ticket, "id" | "token" | "items_digest" | "channel" | "pickup"> &
  Partial<Pick<Ticket, "entered_by">>

export const issueTicketStep = createStep(
  "issue-ticket",
  async (ticket: NewTicket, { container }) => {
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
