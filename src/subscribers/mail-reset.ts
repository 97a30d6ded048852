import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { sendEmail, untilQueued } from "../workflows/shop/emails"

export default async function mailReset({
  event: { data },
  container,
}: SubscriberArgs<{ entity_id: string; token: string; metadata?: object }>): Promise<void> {
  await untilQueued(() => sendEmail(container, "reset", data.entity_id, data.token, data.metadata))
}

export const config: SubscriberConfig = { event: "auth.password_reset" }
