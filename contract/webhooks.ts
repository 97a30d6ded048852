import type { Totals, OrderStatus } from "./order"

export const WEBHOOK_EVENTS = [
  "order.created",
  "order.updated",
  "product.updated",
  "product.deleted",
] as const

export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number]

export const MAX_WEBHOOKS = 10
export const MAX_WEBHOOK_URL_LENGTH = 2000

/** For how long a delivery is tried again. */
export const WEBHOOK_RETRY_DAYS = 3

export interface NewWebhook {
  url: string
  events: WebhookEvent[]
}

export interface Webhook extends NewWebhook {
  id: string
  created_at: string
}

/** What a webhook is sent. `webhook.test` comes only from the test button. */
export interface WebhookMessage {
  type: WebhookEvent | "webhook.test"
  timestamp: string
  /** `id` is the order's, the product's, or in a test the webhook's. */
  data: {
    id: string
    handle?: string
    number?: number
    status?: OrderStatus
    total?: Totals["total"]
    balance?: number
    deleted?: true
  }
}

export interface WebhookDelivery {
  /** The `webhook-id` header, which is the same in each try. */
  id: string
  message: WebhookMessage
  state: "waiting" | "done" | "failed"
  attempts: number
  /** What the last try met, such as `HTTP 500`. */
  result: string | null
  next_attempt_at: string | null
}
