import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { announceOrder } from "../workflows/mail"

export default async function mailOrder({
  event: { data },
  container,
}: SubscriberArgs<{ id: string }>): Promise<void> {
  await announceOrder(container, data.id)
}

// The module's own event: no workflow emits one for a draft.
export const config: SubscriberConfig = { event: "order.order.created" }
