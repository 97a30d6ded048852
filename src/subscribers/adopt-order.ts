import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { OrderEditWorkflowEvents, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { withOrderLocked } from "../workflows/lock"
import { readOrderForWrite } from "../workflows/orders/change-order"

/** Notes the warranty of what Medusa's cart or dashboard sold, before its product can change. */
export default async function adoptFromMedusa({
  event: { data },
  container,
}: SubscriberArgs<{ id: string } | { order_id: string }>): Promise<void> {
  const id = "order_id" in data ? data.order_id : data.id
  await withOrderLocked(container, id, () => readOrderForWrite(container, id))
}

export const config: SubscriberConfig = {
  event: [OrderWorkflowEvents.PLACED, OrderEditWorkflowEvents.CONFIRMED],
}
