import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../../database"
import type {
  ChangeRecord,
  CollectionRecord,
  LineRecord,
  OrderExtensionRecord,
  OrderMoneyRecord,
  OrderRecord,
} from "../../domain/orders/records"
import { notFound } from "../../errors"
import { graph } from "../graph"
import { linked, many, one, readNested } from "../nested"
import { readImeiRecords } from "../stock/imeis"

const OF_VERSION = `order_id = "order".id and version = "order".version`

const ORDER = one("order", "id = :id", {
  items: many("order_item", OF_VERSION, {
    line: one("order_line_item", "id = item_id", {
      adjustments: many(
        "order_line_item_adjustment",
        `item_id = order_line_item.id and version = "order".version`,
      ),
    }),
  }),
  shipping_methods: many(
    "order_shipping_method",
    linked("shipping_method_id", "order_shipping", OF_VERSION),
  ),
  shipping_address: one("order_address", "id = shipping_address_id"),
  credit_lines: many("order_credit_line", OF_VERSION),
  transactions: many("order_transaction", "order_id = :id", {
    metadata: "(select metadata from refund where id = reference_id)",
    method: "method_of(reference_id)",
  }),
  returns: many("return", "order_id = :id and received_at is not null and canceled_at is null"),
  fulfillments: many(
    "fulfillment",
    linked("fulfillment_id", "order_fulfillment", "order_id = :id"),
    {
      items: many("fulfillment_item", "fulfillment_id = fulfillment.id"),
      labels: many("fulfillment_label", "fulfillment_id = fulfillment.id"),
    },
  ),
  money: "(select to_jsonb(money) from order_money(:id) as money)",
  has_imeis: "exists (select from imei_record where order_id = :id)",
})

type ItemRow = LineRecord["detail"] & {
  quantity: number
  unit_price: number | null
  line: Omit<LineRecord, "quantity" | "detail" | "line_item_metadata"> & {
    metadata: LineRecord["line_item_metadata"]
  }
}

type OrderRow = Omit<OrderRecord, "items" | "imeis"> & { items: ItemRow[]; has_imeis: boolean }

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

export async function findOrder(
  container: MedusaContainer,
  id: string,
): Promise<OrderRecord | undefined> {
  const found = await readNested<OrderRow | null>(container, ORDER, { id })
  if (!found) return undefined
  const { items, has_imeis, ...order } = found
  return {
    ...order,
    // Each version of an order has its own quantity for a line, and may have its own price.
    items: items.map(({ line, ...detail }) => ({
      ...line,
      quantity: detail.quantity,
      unit_price: detail.unit_price ?? line.unit_price,
      line_item_metadata: line.metadata,
      detail,
    })),
    imeis: has_imeis ? await readImeiRecords(container, { order_id: [id] }) : [],
  }
}

export async function readOrder(container: MedusaContainer, id: string): Promise<OrderRecord> {
  return (await findOrder(container, id)) ?? notFound("No order has this id.")
}

export async function findOrderExtension(
  container: MedusaContainer,
  id: string,
): Promise<OrderExtensionRecord | undefined> {
  return await databaseOf(container)<OrderExtensionRecord>("chat_ticket")
    .where({ id })
    .whereNull("deleted_at")
    .first()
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

const CHANGES = many("order_change", "order_id = :id and status = 'confirmed'", {
  actions: many("order_change_action", "order_change_id = order_change.id"),
})

function oldestFirst(changes: ChangeRecord[]): ChangeRecord[] {
  return changes
    .map((change) => ({
      ...change,
      actions: change.actions.toSorted((a, b) => a.ordering - b.ordering),
    }))
    .sort((a, b) => a.version - b.version)
}

/** The confirmed ones, oldest first, with their actions. */
export async function readChanges(container: MedusaContainer, id: string): Promise<ChangeRecord[]> {
  return oldestFirst(await readNested(container, CHANGES, { id }))
}

const COLLECTIONS = many(
  "payment_collection",
  linked("payment_collection_id", "order_payment_collection", "order_id = :id"),
  {
    payments: many("payment", "payment_collection_id = payment_collection.id", {
      captures: many("capture", "payment_id = payment.id"),
      refunds: many("refund", "payment_id = payment.id"),
    }),
  },
)

export function readCollections(
  container: MedusaContainer,
  id: string,
): Promise<CollectionRecord[]> {
  return readNested(container, COLLECTIONS, { id })
}
