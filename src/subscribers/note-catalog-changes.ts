import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework"
import { CATALOG, type ChangeKind } from "../modules/catalog"

const WRITES = ["created", "updated", "deleted"]

const SOURCES: [kind: ChangeKind, entity: string, actions: string[]][] = [
  ["product", "product", WRITES],
  ["variant", "product-variant", WRITES],
  ["option", "product-option", WRITES],
  ["option_value", "product-option-value", WRITES],
  ["price_list", "price-list", [...WRITES, "prices_added", "prices_updated", "prices_removed"]],
  // The module's own events: the workflows' `inventory-level.updated` misses reservations.
  ["inventory_level", "inventory.inventory-level", WRITES],
  ["inventory_item", "inventory-item", ["deleted"]],
  ["inventory_link", "LinkProductVariantInventoryItem", ["attached", "detached"]],
  ["taxonomy", "product-category", WRITES],
  ["taxonomy", "product-collection", WRITES],
  ["everything", "LinkSalesChannelStockLocation", ["attached", "detached"]],
  ["everything", "store.store", ["updated"]],
]

const kindsByEvent = new Map(
  SOURCES.flatMap(([kind, entity, actions]) =>
    actions.map((action) => [`${entity}.${action}`, kind]),
  ),
)

export default async function noteCatalogChanges({
  event,
  container,
}: SubscriberArgs<{ id: string | string[] }>): Promise<void> {
  const kind = kindsByEvent.get(event.name)
  if (!kind) return
  const changes = [event.data.id].flat().map((subject_id) => ({ kind, subject_id }))
  await container.resolve(CATALOG).noteChanges(changes)
}

export const config: SubscriberConfig = { event: [...kindsByEvent.keys()] }
