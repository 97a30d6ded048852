import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { sendLetterWorkflow } from "../workflows/send-letter"

export default async function mailReset({
  event: { data },
  container,
}: SubscriberArgs<{ entity_id: string; token: string }>): Promise<void> {
  await sendLetterWorkflow(container).run({
    input: { kind: "reset", to: data.entity_id, token: data.token },
  })
}

export const config: SubscriberConfig = { event: "auth.password_reset" }
