import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import { announceOrderWorkflow } from "../workflows/desk/announce"

export default async function mailOrder({
  event: { data },
  container,
}: SubscriberArgs<{ id: string }>): Promise<void> {
  const { name, desk } = await container.resolve(SHOP_SETTINGS).read()
  if (!desk.order_mail) return
  await announceOrderWorkflow(container).run({ input: { id: data.id, name, to: desk.order_mail } })
}

// The module's own event: no workflow emits one for a draft.
export const config: SubscriberConfig = { event: "order.order.created" }
