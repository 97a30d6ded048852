import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { databaseOf } from "../../database"
import type {
  ChangeRecord,
  CollectionRecord,
  OrderExtensionRecord,
  OrderMoneyRecord,
  OrderRecord,
} from "../../domain/orders/records"
import { notFound } from "../../errors"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { graph } from "../graph"
import { readImeiRecords } from "../stock/imeis"

export const ORDER_FIELDS = [
  "id",
  "display_id",
  "version",
  "status",
  "is_draft_order",
  "currency_code",
  "customer_id",
  "email",
  "created_at",
  "updated_at",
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

export type MedusaOrder = Omit<OrderRecord, "money" | "imeis">

export async function readOrderMoney(
  container: MedusaContainer,
  id: string,
): Promise<OrderMoneyRecord> {
  const { rows } = await databaseOf(container).raw<{ rows: [OrderMoneyRecord] }>(
    "select * from order_money(?)",
    [id],
  )
  return rows[0]
}

export async function completeRecord(
  container: MedusaContainer,
  order: MedusaOrder,
): Promise<OrderRecord> {
  const [money, imeis] = await Promise.all([
    readOrderMoney(container, order.id),
    readImeiRecords(container, { order_id: [order.id] }),
  ])
  return { ...order, money, imeis }
}

export async function findOrder(
  container: MedusaContainer,
  id: string,
): Promise<OrderRecord | undefined> {
  const query = { entity: "order", fields: ORDER_FIELDS, filters: { id } }
  const [order] = await graph<MedusaOrder>(container, query)
  return order && completeRecord(container, order)
}

export async function readOrder(container: MedusaContainer, id: string): Promise<OrderRecord> {
  return (await findOrder(container, id)) ?? notFound("No order has this id.")
}

export async function findOrderExtension(
  container: MedusaContainer,
  id: string,
): Promise<OrderExtensionRecord | undefined> {
  return (await container.resolve(CHAT_CHECKOUT).listOrderExtensions({ id }))[0]
}

/** The order that a key has made already, and whether it was asked for in the same words. */
export async function findEarlierAttempt(
  container: MedusaContainer,
  id: string,
  digest: string,
): Promise<{ token: string; same: boolean } | undefined> {
  const extension = await findOrderExtension(container, id)
  if (!extension) return undefined
  const [order] = await graph<{ deleted_at: Date | null }>(container, {
    entity: "order",
    fields: ["id", "deleted_at"],
    filters: { id },
    withDeleted: true,
  })
  return (
    order && {
      token: extension.token,
      same: !order.deleted_at && extension.items_digest === digest,
    }
  )
}

/** The confirmed ones, oldest first, with their actions. */
export function readChanges(container: MedusaContainer, order_id: string): Promise<ChangeRecord[]> {
  return container
    .resolve(Modules.ORDER)
    .listOrderChanges(
      { order_id, status: "confirmed" },
      { relations: ["actions"], order: { version: "ASC" } },
    )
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
