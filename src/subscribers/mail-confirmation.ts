import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { findIdentity } from "../queries/accounts/account"
import { sendEmail, untilQueued } from "../workflows/shop/emails"

export default async function mailConfirmation({
  event: { data },
  container,
}: SubscriberArgs<{
  auth_identity_id: string
  entity_id: string
  code?: string
  metadata?: object
}>): Promise<void> {
  await untilQueued(async () => {
    const identity = await findIdentity(container, { auth_identity_id: data.auth_identity_id })
    // The caller names the address, and could otherwise have the shop write to anyone.
    if (!data.code || identity?.email !== data.entity_id) return
    await sendEmail(container, "confirm", identity.email, data.code, data.metadata)
  })
}

export const config: SubscriberConfig = { event: "auth.verification_requested" }
