import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { sendLetter } from "../workflows/mail"

export default async function mailReset({
  event: { data },
  container,
}: SubscriberArgs<{ entity_id: string; token: string }>): Promise<void> {
  await sendLetter(container, "reset", data.entity_id, data.token)
}

export const config: SubscriberConfig = { event: "auth.password_reset" }
