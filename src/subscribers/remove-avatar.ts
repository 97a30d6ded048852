import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { replaceAvatarWorkflow } from "../workflows/accounts/profile"

export default async function removeAvatar({
  event,
  container,
}: SubscriberArgs<{ id: string }>): Promise<void> {
  await replaceAvatarWorkflow(container).run({ input: { id: event.data.id } })
}

export const config: SubscriberConfig = { event: ["customer.deleted", "user.deleted"] }
