import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError } from "@medusajs/framework/utils"
import { orderLinks } from "#contract/chat-links"
import type { CheckoutResult, CustomerDetails } from "#contract/checkout"
import type { ChatOrder } from "#contract/order"
import { orderMessage, type OrderSummary } from "#contract/order-message"
import { environment } from "../environment"
import { CHAT_CHECKOUT } from "../modules/chat-checkout"
import { TOKEN_PATTERN } from "../modules/chat-checkout/identity"
import { customerOf, viewOf, type OrderRecord } from "../modules/chat-checkout/order-view"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import { graph } from "./graph"

export const ORDER_FIELDS = [
  "display_id",
  "status",
  "created_at",
  "canceled_at",
  "metadata",
  "total",
  "items.*",
  "shipping_methods.*",
  "shipping_address.*",
  "fulfillments.created_at",
  "fulfillments.delivered_at",
  "fulfillments.canceled_at",
]

interface FoundOrder {
  id: string
  order: ChatOrder
  customer: CustomerDetails
}

export async function findChatOrder(
  container: MedusaContainer,
  token: string,
): Promise<FoundOrder | undefined> {
  if (!TOKEN_PATTERN.test(token)) return undefined
  const [ticket] = await container.resolve(CHAT_CHECKOUT).listChatTickets({ token })
  if (!ticket) return undefined
  const { id } = ticket
  const [record] = await graph<OrderRecord>(container, {
    entity: "order",
    fields: ORDER_FIELDS,
    filters: { id },
  })
  return record && { id, order: viewOf(record, ticket), customer: customerOf(record) }
}

export async function readChatOrder(
  container: MedusaContainer,
  token: string,
): Promise<FoundOrder> {
  const found = await findChatOrder(container, token)
  if (!found) throw new MedusaError(MedusaError.Types.NOT_FOUND, "No order has this link.")
  return found
}

/** Made from the stored order, so the message can never say what the order doesn't. */
export async function readCheckoutResult(
  container: MedusaContainer,
  token: string,
): Promise<CheckoutResult> {
  const [{ id, order, customer }, { name, contacts }] = await Promise.all([
    readChatOrder(container, token),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  const { number, status, total } = order
  const url = `${environment.PUBLIC_URL}/orders/${token}`
  const summary: OrderSummary = { ...order, shopName: name, customer, recorded: { number, url } }
  return {
    order: { id, number, status, total, url },
    message: orderMessage(summary),
    links: orderLinks(contacts, summary),
  }
}
