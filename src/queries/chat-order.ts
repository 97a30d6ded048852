import type { MedusaContainer } from "@medusajs/framework/types"
import { orderLinks } from "#contract/chat-links"
import type { CheckoutResult } from "#contract/checkout"
import type { ChatOrder } from "#contract/order"
import { orderMessage, type OrderSummary } from "#contract/order-message"
import type { ShopSettings } from "#contract/shop"
import { environment } from "../environment"
import { CHAT_CHECKOUT } from "../modules/chat-checkout"
import { TOKEN_PATTERN } from "../modules/chat-checkout/keys"
import { customerOf, viewOf } from "../modules/chat-checkout/order-view"
import type { OrderRecord, Ticket } from "../modules/chat-checkout/records"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import { notFound } from "../refusals"
import { findOrder } from "./order"

export async function findByToken(
  container: MedusaContainer,
  token: string,
): Promise<{ order: OrderRecord; ticket: Ticket } | undefined> {
  if (!TOKEN_PATTERN.test(token)) return undefined
  const [ticket] = await container.resolve(CHAT_CHECKOUT).listChatTickets({ token })
  const order = ticket && (await findOrder(container, ticket.id))
  return ticket && order && { order, ticket }
}

export function orderUrl(token: string): string {
  return `${environment.PUBLIC_URL}/orders/${token}`
}

export async function readChatOrder(
  container: MedusaContainer,
  token: string,
): Promise<{ order: ChatOrder; record: OrderRecord; settings: ShopSettings }> {
  const [found, settings] = await Promise.all([
    findByToken(container, token),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  if (!found) notFound("No order has this link.")
  const order = viewOf(found.order, found.ticket, settings.desk.payment_instructions)
  return { order, record: found.order, settings }
}

/** Made from the stored order, so the message can never say what the order doesn't. */
export async function readCheckoutResult(
  container: MedusaContainer,
  token: string,
): Promise<CheckoutResult> {
  const { order, record, settings } = await readChatOrder(container, token)
  const { number, status, total } = order
  const url = orderUrl(token)
  const summary: OrderSummary = {
    ...order,
    shopName: settings.name,
    customer: customerOf(record),
    recorded: { number, url },
  }
  return {
    order: { id: record.id, number, status, total, url },
    message: orderMessage(summary),
    links: orderLinks(settings.contacts, summary),
  }
}
