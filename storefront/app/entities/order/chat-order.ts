import type { ChatOrder } from "#contract/order"
import { browserApi, type Api } from "~/lib/api"
import type { Query } from "~/lib/use-loaded-query"

export function orderPath(token: string): string {
  return `/orders/${encodeURIComponent(token)}`
}

export async function fetchChatOrder(api: Api, token: string): Promise<ChatOrder> {
  const { order } = await api("GET /store/chat-orders/{token}", { params: { token } })
  return order
}

export function chatOrderQuery(token: string): Query<ChatOrder> {
  return { queryKey: ["chat-order", token], queryFn: () => fetchChatOrder(browserApi, token) }
}

export function orderToken({ url }: { url: string }): string {
  return url.slice(url.lastIndexOf("/") + 1)
}
