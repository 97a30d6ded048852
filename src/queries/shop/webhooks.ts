import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import type { Webhook, WebhookDelivery, WebhookMessage } from "#contract/webhooks"
import { notFound } from "../../errors"
import { OUTBOX, type Job } from "../../modules/outbox"

export async function readWebhooks(container: MedusaContainer): Promise<Webhook[]> {
  const stored = await container.resolve(OUTBOX).webhooks()
  return stored.map(({ id, url, events, created_at }) => ({
    id,
    url,
    events,
    created_at: created_at.toISOString(),
  }))
}

export async function requireWebhook(container: MedusaContainer, id: string): Promise<void> {
  if (!(await readWebhooks(container)).some((each) => each.id === id))
    notFound("There is no such webhook.")
}

export function deliveryOf({
  id,
  payload,
  state,
  attempts,
  result,
  due_at,
}: Job<WebhookMessage>): WebhookDelivery {
  const next_attempt_at = state === "waiting" ? due_at.toISOString() : null
  return { id, message: payload, state, attempts, result, next_attempt_at }
}

export async function readDeliveries(
  container: MedusaContainer,
  id: string,
  paging: Paging,
): Promise<{ deliveries: WebhookDelivery[]; count: number }> {
  await requireWebhook(container, id)
  const { jobs, count } = await container.resolve(OUTBOX).jobsIn<WebhookMessage>(id, paging)
  return { deliveries: jobs.map(deliveryOf), count }
}
