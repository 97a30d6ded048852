import { v4 as uuid } from "uuid"
import * as v from "valibot"
import { MAX_REPLACED_KEYS, type Channel } from "#contract/checkout"
import { storedValue, type StoredValue } from "~/lib/stored-value"
import {
  isSameOrder,
  orderRequestSchema,
  type OrderContents,
  type OrderRequest,
  type Refusal,
} from "./request"

export interface RecordedOrder {
  request: OrderRequest
  number: number
  url: string
  in_account?: boolean
  replaced?: number
}

/** How far a cart or a product has come towards an order. Stored, since a press may leave the page. */
export interface Progress {
  /** The latest press, until the shop has recorded it. */
  attempt: ({ request: OrderRequest; refused: boolean } & Omit<Refusal, "refused">) | null
  recorded: RecordedOrder | null
}

export const NO_PROGRESS: Progress = { attempt: null, recorded: null }

/** The request that the shop has neither recorded nor refused, as far as this browser knows. */
export function unansweredRequest({ attempt }: Progress): OrderRequest | null {
  return attempt && !attempt.refused ? attempt.request : null
}

/** The shop answers a key with its first order whatever else differs, so any change takes a new key. */
export function nextRequest(
  progress: Progress,
  contents: OrderContents,
  channel: Channel,
  replaces?: string,
): OrderRequest {
  const unanswered = unansweredRequest(progress)
  if (unanswered && isSameOrder(unanswered, contents)) return { ...unanswered, channel }
  return { ...contents, key: uuid(), channel, replaces, replaces_keys: unsettledKeys(progress) }
}

/** A press whose answer never came may have made an order all the same. */
export function unsettledKeys({ attempt }: Progress): string[] {
  if (!attempt) return []
  const { key, replaces_keys = [] } = attempt.request
  return (attempt.refused ? replaces_keys : [...replaces_keys, key]).slice(-MAX_REPLACED_KEYS)
}

/** An answer that a later press has overtaken changes nothing. */
export function withAnswer(
  progress: Progress,
  request: OrderRequest,
  answer: Omit<RecordedOrder, "request"> | Refusal,
): Progress {
  if (progress.attempt?.request.key !== request.key) return progress
  if ("refused" in answer) return { ...progress, attempt: { request, ...answer } }
  return { attempt: null, recorded: { request, ...answer } }
}

const VERSION = 1

const schema = v.object({
  version: v.literal(VERSION),
  attempt: v.nullable(
    v.object({
      request: orderRequestSchema,
      refused: v.boolean(),
      total: v.optional(v.number()),
      reason: v.optional(v.string()),
    }),
  ),
  recorded: v.nullable(
    v.object({
      request: orderRequestSchema,
      number: v.number(),
      url: v.string(),
      in_account: v.optional(v.boolean()),
      replaced: v.optional(v.number()),
    }),
  ),
})

const stores = new Map<string, StoredValue<Progress>>()

/** The cart's, or that of one product's own button. */
export function storedProgress(productId?: string): StoredValue<Progress> {
  const key = productId ? `gadgethub.order.${productId}` : "gadgethub.order"
  const store =
    stores.get(key) ??
    storedValue<Progress>({
      key,
      empty: NO_PROGRESS,
      encode: (progress) => ({ ...progress, version: VERSION }),
      decode: (stored) => v.parse(schema, stored),
    })
  stores.set(key, store)
  return store
}
