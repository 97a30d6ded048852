import { v4 as uuid } from "uuid"
import * as v from "valibot"
import type { CartItem, Channel } from "#contract/checkout"
import { storedCode } from "~/entities/cart/code"
import { removeItems } from "~/entities/cart/edits"
import { storedValue, type StoredValue } from "~/lib/stored-value"
import {
  isSameOrder,
  orderRequestSchema,
  type OrderContents,
  type OrderRequest,
} from "./order-request"

export interface RecordedOrder {
  request: OrderRequest
  number: number
  url: string
}

/** How far the cart has come towards an order. Stored, since a press may leave the page. */
export interface Progress {
  /** The latest press, until the shop has recorded it. */
  attempt: { request: OrderRequest; refused: boolean } | null
  recorded: RecordedOrder | null
}

export const NO_PROGRESS: Progress = { attempt: null, recorded: null }

export function orderToken({ url }: Pick<RecordedOrder, "url">): string {
  return url.slice(url.lastIndexOf("/") + 1)
}

/** The request that the shop has neither recorded nor refused, as far as this browser knows. */
export function unansweredRequest({ attempt }: Progress): OrderRequest | null {
  return attempt && !attempt.refused ? attempt.request : null
}

/** The shop answers a key with its first order whatever else differs, so any change takes a new key. */
export function nextRequest(
  progress: Progress,
  contents: OrderContents,
  channel: Channel,
): OrderRequest {
  const unanswered = unansweredRequest(progress)
  if (unanswered && isSameOrder(unanswered, contents)) return { ...unanswered, channel }
  const replaces = progress.recorded ? orderToken(progress.recorded) : undefined
  return { ...contents, key: uuid(), channel, replaces }
}

/** `order` is `null` for a refusal. An answer that a later press has overtaken changes nothing. */
export function withAnswer(
  progress: Progress,
  request: OrderRequest,
  order: Omit<RecordedOrder, "request"> | null,
): Progress {
  if (progress.attempt?.request.key !== request.key) return progress
  if (!order) return { ...progress, attempt: { request, refused: true } }
  return { attempt: null, recorded: { request, number: order.number, url: order.url } }
}

const VERSION = 1

const schema = v.object({
  version: v.literal(VERSION),
  attempt: v.nullable(v.object({ request: orderRequestSchema, refused: v.boolean() })),
  recorded: v.nullable(
    v.object({ request: orderRequestSchema, number: v.number(), url: v.string() }),
  ),
})

export const storedProgress: StoredValue<Progress> = storedValue<Progress>({
  key: "gadgethub.order",
  empty: NO_PROGRESS,
  encode: (progress) => ({ ...progress, version: VERSION }),
  decode: (stored) => v.parse(schema, stored),
})

export function changeProgress(change: (progress: Progress) => Progress): void {
  storedProgress.set(change(storedProgress.get()))
}

/** Leaves an order to the shop: its items go out of the cart, and no later order replaces it. */
export function closeOrder(items: CartItem[]): void {
  removeItems(items)
  storedCode.set("")
  storedProgress.set(NO_PROGRESS)
}
