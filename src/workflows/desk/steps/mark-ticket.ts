import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { CHAT_CHECKOUT } from "../../../modules/chat-checkout"
import type { Ticket } from "../../../modules/chat-checkout/records"

export type TicketUpdate = Pick<Ticket, "id"> & Partial<Ticket>

export const markTicketStep = createStep(
  "mark-ticket",
  async (update: TicketUpdate, { container }) => {
    const tickets = container.resolve(CHAT_CHECKOUT)
    const before = await tickets.retrieveChatTicket(update.id)
    await tickets.updateChatTickets(update)
    return new StepResponse(undefined, before)
  },
  async (before, { container }) => {
    if (before) await container.resolve(CHAT_CHECKOUT).updateChatTickets(before)
  },
)
