import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { CHAT_CHECKOUT } from "../modules/chat-checkout"

/** Medusa keeps no time for when a draft became an order. */
export default async function noteConfirmation({
  event,
  container,
}: SubscriberArgs<{ id: string }>): Promise<void> {
  await container.resolve(CHAT_CHECKOUT).updateChatTickets({
    selector: { id: event.data.id },
    data: { confirmed_at: new Date() },
  })
}

export const config: SubscriberConfig = { event: "order.placed" }
