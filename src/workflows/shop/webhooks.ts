// Triggers add each event to the queue, in the transaction that makes the change.
import { randomBytes } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { Webhook as Signer } from "standardwebhooks"
import {
  MAX_WEBHOOKS,
  type NewWebhook,
  type Webhook,
  type WebhookDelivery,
  type WebhookMessage,
} from "#contract/webhooks"
import { invalidField, notAllowed } from "../../errors"
import { OUTBOX, type Job } from "../../modules/outbox"
import { deliveryOf, requireWebhook } from "../../queries/shop/webhooks"
import { lockOn, withLock } from "../lock"
import { failJob, type JobKind } from "../outbox"
import {
  describeConnectionError,
  PRIVATE_ADDRESS,
  reachableAddresses,
  requestOutside,
} from "../outside"

const TIMEOUT_MS = 15_000

export async function addWebhook(
  container: MedusaContainer,
  { url, events }: NewWebhook,
): Promise<Webhook & { secret: string }> {
  const addresses = await reachableAddresses(new URL(url)).catch((error: Error) =>
    invalidField(["url"], describeConnectionError(error)),
  )
  if (addresses.length === 0) invalidField(["url"], PRIVATE_ADDRESS)
  const outbox = container.resolve(OUTBOX)
  return withLock(container, lockOn("webhooks"), async () => {
    if ((await outbox.webhooks()).length >= MAX_WEBHOOKS) {
      notAllowed(`A shop can have at most ${MAX_WEBHOOKS} webhooks. Remove one first.`)
    }
    const id = generateEntityId(undefined, "hook")
    const secret = `whsec_${randomBytes(32).toString("base64")}`
    const added = await outbox.addWebhook({ id, url, events, secret })
    return { ...added, created_at: added.created_at.toISOString() }
  })
}

/** Gives the answer's status in words, or throws with why it was not taken. */
async function deliver(container: MedusaContainer, { id, lane, payload }: Job): Promise<string> {
  const webhook = (await container.resolve(OUTBOX).webhooks()).find((each) => each.id === lane)
  if (!webhook) failJob("The webhook was removed.")
  const [body, now] = [JSON.stringify(payload), new Date()]
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Signer(webhook.secret).sign(id, now, body),
  }
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  // A private address is tried again too, since the operator may yet allow it.
  const answer = await requestOutside(new URL(webhook.url), { headers, body, signal }).catch(
    (error: Error) => failJob(describeConnectionError(error), false),
  )
  const { statusCode = 0 } = answer.destroy()
  if (statusCode < 200 || statusCode >= 300) failJob(`HTTP ${statusCode}`, false)
  return `HTTP ${statusCode}`
}

export function webhookJobs(container: MedusaContainer): JobKind<WebhookMessage> {
  return { run: (job) => deliver(container, job), longestPauseSeconds: 3600 }
}

export async function testWebhook(
  container: MedusaContainer,
  id: string,
): Promise<WebhookDelivery> {
  await requireWebhook(container, id)
  const outbox = container.resolve(OUTBOX)
  const now = new Date()
  const payload: WebhookMessage = {
    type: "webhook.test",
    timestamp: now.toISOString(),
    data: { id },
  }
  // Stored as ended, so that no server takes it from the queue.
  const job = await outbox.add({
    kind: "webhook",
    lane: id,
    payload,
    expires_at: now,
    state: "failed",
    attempts: 1,
  })
  const end = await deliver(container, job).then(
    (result) => ({ state: "done" as const, result }),
    ({ message }: Error) => ({ state: "failed" as const, result: message }),
  )
  await outbox.end(job, end)
  return deliveryOf({ ...job, ...end, payload })
}
