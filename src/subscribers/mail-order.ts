import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { mailNewOrder } from "../workflows/shop/emails"

export default async function mailOrder({
  event: { data },
  container,
}: SubscriberArgs<{ id: string }>): Promise<void> {
  await mailNewOrder(container, data.id)
}

// The module's own event: no workflow emits one for a draft.
export const config: SubscriberConfig = { event: "order.order.created" }
