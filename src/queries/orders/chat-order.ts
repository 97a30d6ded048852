import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { OwnOrder } from "#contract/account"
import type { CheckoutResult } from "#contract/checkout"
import { localePath, type Locale } from "#contract/language"
import { inLocale } from "#contract/language-scope"
import type { Paging } from "#contract/limits"
import { CURRENCY_CODE } from "#contract/money"
import { turnOf, type ChatOrder } from "#contract/order"
import { orderLinks, orderMessage, type OrderSummary } from "#contract/order-message"
import type { ShopSettings } from "#contract/shop"
import { TOKEN_PATTERN } from "../../domain/orders/keys"
import { timeOf, type OrderExtensionRecord, type OrderRecord } from "../../domain/orders/records"
import { customerOf, toChatOrder } from "../../domain/orders/view"
import { environment } from "../../environment"
import { notFound } from "../../errors"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { findOrder, readOrder } from "./order"

export async function findByToken(
  container: MedusaContainer,
  token: string,
): Promise<{ order: OrderRecord; extension: OrderExtensionRecord } | undefined> {
  if (!TOKEN_PATTERN.test(token)) return undefined
  const [extension] = await container.resolve(CHAT_CHECKOUT).listOrderExtensions({ token })
  const order = extension && (await findOrder(container, extension.id))
  return extension && order && { order, extension }
}

export function orderUrl(token: string, locale: Locale): string {
  return environment.PUBLIC_URL + localePath(`/orders/${token}`, locale)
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
  const order = toChatOrder(found.order, found.extension, settings)
  return { order, record: found.order, settings }
}

/** Made from the stored order, so the message can never say what the order doesn't. */
export async function readCheckoutResult(
  container: MedusaContainer,
  token: string,
  replaced?: number,
): Promise<CheckoutResult> {
  const { order, record, settings } = await readChatOrder(container, token)
  const { number, status, total, locale } = order
  const url = orderUrl(token, locale)
  const summary: OrderSummary = {
    ...order,
    shopName: settings.name,
    customer: customerOf(record),
    recorded: { number, url },
    insteadOf: replaced,
  }
  return {
    in_account: Boolean(record.customer_id),
    replaced,
    order: { id: record.id, number, status, total, url },
    ...inLocale(locale, () => ({
      message: orderMessage(summary),
      links: orderLinks(settings.contacts, summary),
    })),
  }
}

export async function readOwnOrders(
  container: MedusaContainer,
  customerId: string,
  { limit, offset }: Paging,
): Promise<{ orders: OwnOrder[]; count: number }> {
  const { data, metadata } = await container.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "order",
    fields: ["id"],
    filters: { customer_id: customerId, currency_code: CURRENCY_CODE },
    pagination: { take: limit, skip: offset, order: { display_id: "DESC" } },
  })
  const records = await Promise.all(
    (data as { id: string }[]).map(({ id }) => readOrder(container, id)),
  )
  const extensions = await container
    .resolve(CHAT_CHECKOUT)
    .listOrderExtensions({ id: records.map(({ id }) => id) })
  const orders = records.map((record): OwnOrder => {
    const extension = extensions.find(({ id }) => id === record.id)
    const order = toChatOrder(record, extension)
    const { number, status, pickup, total, items } = order
    return {
      number,
      status,
      pickup,
      turn: turnOf(order, items),
      total,
      created_at: timeOf(record.created_at),
      titles: items.map(({ title }) => title),
      token: extension?.token ?? null,
    }
  })
  return { orders, count: metadata?.count ?? 0 }
}
