import type { Channel } from "#contract/checkout"
import { v4 as uuid } from "uuid"
import { isSameOrder, type OrderDraft, type OrderRequest } from "./order-request"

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
export function nextRequest(progress: Progress, draft: OrderDraft, channel: Channel): OrderRequest {
  const unanswered = unansweredRequest(progress)
  if (unanswered && isSameOrder(unanswered, draft)) return { ...unanswered, channel }
  const replaces = progress.recorded ? orderToken(progress.recorded) : undefined
  return { ...draft, key: uuid(), channel, replaces }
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
