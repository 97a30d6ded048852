// What Medusa's workflows write to confirm, fulfil, deliver and complete an order. See `rows.ts`.
// Each is for a transaction under the order's and the stock's locks, whose caller has checked that the step is allowed.
import type { MedusaContainer } from "@medusajs/framework/types"
import {
  EventPriority,
  FulfillmentWorkflowEvents,
  InventoryLevelWorkflowEvents,
  OrderWorkflowEvents,
  ReservationItemWorkflowEvents,
} from "@medusajs/framework/utils"
import { sumOf, type OrderRecord, type ParcelRecord } from "../domain/orders/records"
import type { StockLine } from "../domain/orders/steps"
import { readVariantStock } from "../queries/products/stored"
import { readReservations, type StockNeed } from "../queries/stock/stock"
import { addVersion } from "./order-version"
import { amounts, Rows } from "./rows"

interface LevelChange {
  level_id: string | undefined
  stocked?: number
  reserved?: number
}

function changeLevels(rows: Rows, changes: LevelChange[]): void {
  for (const [id, own] of Map.groupBy(changes, ({ level_id }) => level_id)) {
    if (!id) continue
    const stocked_quantity = sumOf(own, ({ stocked = 0 }) => stocked)
    const reserved_quantity = sumOf(own, ({ reserved = 0 }) => reserved)
    rows.update("inventory_level", id, rows.increments({ stocked_quantity, reserved_quantity }))
  }
}

/** As `convertDraftOrderWorkflow`, for an order without taxes to work out, whose needs are all free. */
export function convertDraft(
  container: MedusaContainer,
  order_id: string,
  needs: StockNeed[],
): Promise<void> {
  const rows = new Rows(container)
  for (const { line_item_id, inventory_item_id, location_id, allow_backorder, quantity } of needs) {
    const id = rows.add("reservation_item", {
      line_item_id,
      inventory_item_id,
      location_id,
      allow_backorder,
      ...amounts({ quantity }),
    })
    rows.emit(ReservationItemWorkflowEvents.CREATED, { id, order_id })
  }
  changeLevels(
    rows,
    needs.map(({ level_id, quantity }) => ({ level_id, reserved: quantity })),
  )
  rows.update("order", order_id, { status: "pending", is_draft_order: false })
  rows.emit(OrderWorkflowEvents.PLACED, { id: order_id }, { priority: EventPriority.CRITICAL })
  return rows.save()
}

interface Parcel {
  created_by: string
  location_id: string
  shipping_option_id: string | undefined
  provider_id: string
  metadata: object
  labels: object[]
}

/** As `createOrderFulfillmentWorkflow`, for a provider that has nothing to do. Gives the parcel's id. */
export async function createParcel(
  container: MedusaContainer,
  order: OrderRecord,
  lines: StockLine[],
  needs: StockNeed[],
  { labels, ...parcel }: Parcel,
): Promise<string> {
  const rows = new Rows(container)
  const { id: order_id, items, shipping_address } = order
  const { customer_id, ...address } = { customer_id: null, ...shipping_address }
  const fulfillment_id = rows.add("fulfillment", {
    ...parcel,
    data: {},
    packed_at: rows.now,
    requires_shipping: false,
    delivery_address_id: rows.add("fulfillment_address", address),
  })
  rows.announce("fulfillment", "updated", fulfillment_id)
  rows.link("order_fulfillment", { order_id, fulfillment_id })
  for (const label of labels) rows.add("fulfillment_label", { ...label, fulfillment_id })
  for (const { id, quantity } of lines) {
    const line = items.find((item) => item.id === id)!
    const parts: Partial<StockNeed>[] = needs.filter(({ line_item_id }) => line_item_id === id)
    for (const part of parts.length > 0 ? parts : [{}]) {
      rows.add("fulfillment_item", {
        fulfillment_id,
        line_item_id: id,
        inventory_item_id: part.inventory_item_id,
        title: part.item?.title || line.variant_title || line.title,
        sku: part.item?.sku || line.variant_sku || "",
        barcode: line.variant_barcode || "",
        ...amounts({ quantity: part.quantity ?? quantity }),
      })
    }
  }
  rows.emit(OrderWorkflowEvents.FULFILLMENT_CREATED, { order_id, fulfillment_id })

  const held = await readReservations(container, lines)
  changeLevels(rows, [
    ...needs.map(({ level_id, quantity }) => ({ level_id, stocked: -quantity })),
    ...held.map(({ level_id, quantity }) => ({ level_id, reserved: -quantity })),
  ])
  for (const id of new Set(needs.map(({ level_id }) => level_id)))
    rows.emit(InventoryLevelWorkflowEvents.UPDATED, { id, order_id })
  for (const { id } of held) {
    rows.update("reservation_item", id, { deleted_at: rows.now })
    rows.emit(ReservationItemWorkflowEvents.DELETED, { id, order_id })
  }

  const progress = { order_id, fulfillment_id, lines, created_by: parcel.created_by }
  const version = await addVersion(container, rows, { ...progress, action: "FULFILL_ITEM" })
  rows.updateSilently("order", order_id, { version })
  await rows.save()
  return fulfillment_id
}

/** As `markOrderFulfillmentAsDeliveredWorkflow`. */
export async function deliverParcel(
  container: MedusaContainer,
  { id: order_id, items }: OrderRecord,
  parcel: ParcelRecord,
): Promise<void> {
  const variants = await readVariantStock(
    container,
    items.flatMap(({ variant_id }) => variant_id ?? []),
  )
  const lines = items.flatMap(({ id, variant_id }) => {
    const packed = parcel.items.find(({ line_item_id }) => line_item_id === id)
    if (!packed) return []
    // A parcel counts a kit's parts, and an order counts kits.
    const part = variants
      .find((variant) => variant.id === variant_id)
      ?.inventory_items.find(
        ({ inventory_item_id }) => inventory_item_id === packed.inventory_item_id,
      )
    return { id, quantity: packed.quantity / (part?.required_quantity ?? 1) }
  })
  const rows = new Rows(container)
  rows.update("fulfillment", parcel.id, { delivered_at: rows.now })
  const version = await addVersion(container, rows, {
    order_id,
    lines,
    fulfillment_id: parcel.id,
    action: "DELIVER_ITEM",
  })
  rows.updateSilently("order", order_id, { version })
  rows.emit(FulfillmentWorkflowEvents.DELIVERY_CREATED, { id: parcel.id })
  await rows.save()
}

/** As `completeOrderWorkflow`. */
export function completeOrder(container: MedusaContainer, id: string): Promise<void> {
  const rows = new Rows(container)
  rows.update("order", id, { status: "completed" })
  rows.emit(OrderWorkflowEvents.COMPLETED, { id })
  return rows.save()
}
