import type { MedusaContainer } from "@medusajs/framework/types"
import { CHAT_CHECKOUT } from "../modules/chat-checkout"
import type { CollectionRecord, OrderRecord, Ticket } from "../modules/chat-checkout/records"
import { notFound } from "../refusals"
import { graph } from "./graph"

export const ORDER_FIELDS = [
  "id",
  "display_id",
  "version",
  "status",
  "is_draft_order",
  "currency_code",
  "created_at",
  "canceled_at",
  "metadata",
  "total",
  "items.*",
  "items.adjustments.*",
  "shipping_methods.*",
  "shipping_address.*",
  "credit_lines.*",
  "transactions.*",
  "fulfillments.*",
  "fulfillments.items.*",
  "fulfillments.labels.tracking_number",
]

export async function findOrder(
  container: MedusaContainer,
  id: string,
): Promise<OrderRecord | undefined> {
  const query = { entity: "order", fields: ORDER_FIELDS, filters: { id } }
  return (await graph<OrderRecord>(container, query))[0]
}

export async function readOrder(container: MedusaContainer, id: string): Promise<OrderRecord> {
  return (await findOrder(container, id)) ?? notFound("No order has this id.")
}

export async function findTicket(
  container: MedusaContainer,
  id: string,
): Promise<Ticket | undefined> {
  return (await container.resolve(CHAT_CHECKOUT).listChatTickets({ id }))[0]
}

/** The order that a key has made already, and whether it was asked for in the same words. */
export async function findEarlierTry(
  container: MedusaContainer,
  id: string,
  digest: string,
): Promise<{ token: string; same: boolean } | undefined> {
  const ticket = await findTicket(container, id)
  if (!ticket) return undefined
  const [order] = await graph<{ deleted_at: Date | null }>(container, {
    entity: "order",
    fields: ["id", "deleted_at"],
    filters: { id },
    withDeleted: true,
  })
  return order && { token: ticket.token, same: !order.deleted_at && ticket.items_digest === digest }
}

export async function readCollections(
  container: MedusaContainer,
  orderId: string,
): Promise<CollectionRecord[]> {
  const fields = [
    "id",
    "status",
    "metadata",
    "payments.id",
    "payments.captures.*",
    "payments.refunds.*",
  ]
  const links = await graph<{ payment_collection: CollectionRecord | null }>(container, {
    entity: "order_payment_collection",
    fields: fields.map((field) => `payment_collection.${field}`),
    filters: { order_id: orderId },
  })
  return links.flatMap(({ payment_collection }) => payment_collection ?? [])
}
