import { createECDH } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { generateRequestDetails } from "web-push"
import { formatRupees } from "#contract/money"
import type { NewPushSubscription, PushMessage } from "#contract/push"
import { DAY_MS } from "#contract/time"
import { isCredentialValid, type Credential } from "../../domain/accounts/identity"
import { shortened } from "../../domain/files/grid"
import { environment, keyFor } from "../../environment"
import { invalidField } from "../../errors"
import { OUTBOX } from "../../modules/outbox"
import { findIdentity } from "../../queries/accounts/account"
import { readRows } from "../../queries/orders/desk-list"
import { lockOn, withLock } from "../lock"
import { failJob, type JobKind } from "../outbox"
import { requestOutside } from "../outside"

// A trigger adds a push to the queue for each subscription, in the transaction that makes the order.

const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|web\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/
const TIMEOUT_MS = 15_000

/** From the shop's secret, since a new pair would void every subscription. */
export function vapidKeys(): { publicKey: string; privateKey: string } {
  const secret = Buffer.from(keyFor("push"), "hex")
  const pair = createECDH("prime256v1")
  pair.setPrivateKey(secret)
  return { publicKey: pair.getPublicKey("base64url"), privateKey: secret.toString("base64url") }
}

export function subscribeToPush(
  container: MedusaContainer,
  subscription: NewPushSubscription & Record<"user_id" | "session_id", string>,
): Promise<void> {
  // The browser names the address, so any other would let staff make the server post anywhere.
  const { origin } = new URL(subscription.endpoint)
  if (!PUSH_SERVICES.test(origin) && origin !== environment.PUSH_ORIGIN) {
    invalidField(
      ["endpoint"],
      "This browser's push service is not one that the shop knows. Use Chrome, Firefox, Safari or Edge.",
    )
  }
  const id = generateEntityId(undefined, "push")
  return withLock(container, lockOn("push"), () =>
    container.resolve(OUTBOX).subscribe({ id, ...subscription }),
  )
}

export function pushJobs(container: MedusaContainer): JobKind<{ order_id: string }> {
  return {
    run: ({ lane, payload }) => pushOrder(container, lane, payload.order_id),
    longestPauseSeconds: 5 * 60,
  }
}

async function isSignedIn(
  container: MedusaContainer,
  credential: Credential | null,
): Promise<boolean> {
  if (!credential) return false
  const identity = await findIdentity(container, { auth_identity_id: credential.auth_identity_id })
  return isCredentialValid(credential, identity?.appMetadata)
}

async function pushOrder(container: MedusaContainer, id: string, orderId: string): Promise<string> {
  const outbox = container.resolve(OUTBOX)
  const subscription = await outbox.subscription(id)
  if (!subscription || !(await isSignedIn(container, subscription.credential))) {
    await outbox.unsubscribe({ id })
    failJob("Its person is no longer signed in.")
  }
  const [order] = await readRows(container, [orderId])
  if (!order || order.status === "cancelled") return "The order is gone."

  const message: PushMessage = {
    title: `New order #${order.number}: ${formatRupees(order.total)}`,
    body: shortened(order.titles.join(", ")),
    path: `/staff/orders/${order.id}`,
  }
  const { PUBLIC_URL: url } = environment
  const subject = url.startsWith("https:") ? url : `mailto:shop@${new URL(url).hostname}`
  const { headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
    vapidDetails: { subject, ...vapidKeys() },
    urgency: "high",
    TTL: DAY_MS / 1000,
  })

  const answer = await requestOutside(new URL(subscription.endpoint), {
    headers,
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  const { statusCode = 0 } = answer.destroy()
  const isGone = statusCode === 404 || statusCode === 410
  if (isGone) await outbox.unsubscribe({ id })
  if (statusCode >= 300) failJob(`HTTP ${statusCode}`, isGone)
  return `HTTP ${statusCode}`
}
