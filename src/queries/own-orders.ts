import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { OwnOrder } from "#contract/account"
import type { Paging } from "#contract/limits"
import { CHAT_CHECKOUT } from "../modules/chat-checkout"
import { viewOf } from "../modules/chat-checkout/order-view"
import { timeOf } from "../modules/chat-checkout/records"
import { completeRecord, ORDER_FIELDS, type MedusaOrder } from "./order"

export async function readOwnOrders(
  container: MedusaContainer,
  customerId: string,
  { limit, offset }: Paging,
): Promise<{ orders: OwnOrder[]; count: number }> {
  const { data, metadata } = await container.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "order",
    fields: ORDER_FIELDS,
    filters: { customer_id: customerId },
    pagination: { take: limit, skip: offset, order: { display_id: "DESC" } },
  })
  const records = await Promise.all(
    (data as MedusaOrder[]).map((order) => completeRecord(container, order)),
  )
  const tickets = await container
    .resolve(CHAT_CHECKOUT)
    .listChatTickets({ id: records.map(({ id }) => id) })
  const orders = records.map((record): OwnOrder => {
    const ticket = tickets.find(({ id }) => id === record.id)
    const { number, status, total, items } = viewOf(record, ticket)
    return {
      number,
      status,
      total,
      created_at: timeOf(record.created_at),
      titles: items.map(({ title }) => title),
      token: ticket?.token ?? null,
    }
  })
  return { orders, count: metadata?.count ?? 0 }
}
