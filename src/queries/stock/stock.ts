import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Paging } from "#contract/limits"
import type { StockMovement, StockMovementPage } from "#contract/stock"
import { databaseOf } from "../../database"
import { sumOf } from "../../domain/orders/records"
import type { StockLine } from "../../domain/orders/steps"

import { requireUnits } from "../../domain/stock/shortage"
import { notFound } from "../../errors"
import { readActorNames } from "../accounts/team"
import { many, readNested } from "../nested"
import { readVariantStock } from "../products/stored"
import { readMarket } from "../shop/market"

/** What a line takes of one inventory item. */
export interface StockNeed {
  title: string
  line_item_id: string
  inventory_item_id: string
  item: { title: string | null; sku: string | null } | null | undefined
  /** None where the item was never stocked at the location. */
  level_id: string | undefined
  location_id: string
  quantity: number
  allow_backorder: boolean
  on_hand: number
  /** On hand, and held for no order. */
  free: number
}

/** Nothing for a line whose stock isn't counted, or whose product is gone. */
export async function readStockNeeds(
  container: MedusaContainer,
  lines: StockLine[],
): Promise<StockNeed[]> {
  const counted = lines.filter(({ variant_id, quantity }) => variant_id && quantity > 0)
  if (counted.length === 0) return []
  const [{ locationId }, variants] = await Promise.all([
    readMarket(container),
    readVariantStock(
      container,
      counted.flatMap(({ variant_id }) => variant_id ?? []),
    ),
  ])
  return counted.flatMap((line) => {
    const variant = variants.find(({ id }) => id === line.variant_id)
    if (!variant?.manage_inventory) return []
    return variant.inventory_items.map(({ inventory_item_id, required_quantity, inventory }) => {
      const levels = inventory?.location_levels ?? []
      const level = levels.find(({ location_id }) => location_id === locationId)
      return {
        title: line.title,
        line_item_id: line.id,
        inventory_item_id,
        item: inventory,
        level_id: level?.id,
        location_id: locationId,
        quantity: line.quantity * required_quantity,
        allow_backorder: variant.allow_backorder,
        on_hand: level?.stocked_quantity ?? 0,
        free: level ? level.stocked_quantity - level.reserved_quantity : 0,
      }
    })
  })
}

interface Reservation {
  id: string
  line_item_id: string
  level_id: string | undefined
  quantity: number
}

const RESERVATIONS = many("reservation_item", "line_item_id = any(:ids)", {
  level_id: `(select id from inventory_level level where deleted_at is null
    and level.inventory_item_id = reservation_item.inventory_item_id and level.location_id = reservation_item.location_id)`,
})

export function readReservations(
  container: MedusaContainer,
  lines: { id: string }[],
): Promise<Reservation[]> {
  return readNested(container, RESERVATIONS, { ids: lines.map(({ id }) => id) })
}

/** Stock may have been counted down since it was reserved, and Medusa would take it below 0. */
export async function requireOnHand(
  container: MedusaContainer,
  lines: StockLine[],
): Promise<StockNeed[]> {
  const needs = await readStockNeeds(container, lines)
  for (const need of needs) {
    const alike = needs.filter((each) => each.inventory_item_id === need.inventory_item_id)
    requireUnits({ ...need, quantity: sumOf(alike, (each) => each.quantity) }, need.on_hand)
  }
  return needs
}

export type MovementQuery = Paging & { variant_id: string }

const MOVEMENT = `json_strip_nulls(json_build_object(
  'change', change, 'reason', reason, 'order_id', order_id, 'order_number', o.display_id,
  'by', movement.created_by, 'at', movement.created_at)) as movement`

/** Those at the shop's location. A kit has those of all its parts. */
export async function readStockMovements(
  container: MedusaContainer,
  { variant_id, limit, offset }: MovementQuery,
): Promise<StockMovementPage> {
  const database = databaseOf(container)
  const [variants, { locationId }, withActorName] = await Promise.all([
    container.resolve(Modules.PRODUCT).listProductVariants({ id: variant_id }),
    readMarket(container),
    readActorNames(container),
  ])
  if (variants.length === 0) notFound("variant_id: No variant has this id.")
  const items = database("product_variant_inventory_item")
    .where({ variant_id, deleted_at: null })
    .select("inventory_item_id")
  const all = database({ movement: "stock_movement" })
    .where({ location_id: locationId })
    .whereNot({ change: 0 })
    .whereIn("inventory_item_id", items)
  const [rows, [counted]] = await Promise.all([
    all
      .clone()
      .leftJoin({ o: "order" }, "o.id", "order_id")
      .orderBy("movement.id", "desc")
      .limit(limit)
      .offset(offset)
      .select<{ movement: StockMovement }[]>(database.raw(MOVEMENT)),
    all.clone().count<{ count: string }[]>(),
  ])
  return {
    movements: rows.map(({ movement }) =>
      withActorName({ ...movement, at: new Date(movement.at).toISOString() }),
    ),
    count: Number(counted?.count),
  }
}

const MATCHING_ITEMS = `
  select distinct item.id from inventory_item item
  left join product_variant_inventory_item link on link.inventory_item_id = item.id and link.deleted_at is null
  left join product_variant variant on variant.id = link.variant_id
  left join product on product.id = variant.product_id
  where item.deleted_at is null and not exists (
    select from unnest(?::text[]) word
    where strpos(lower(concat_ws(' ', product.title, variant.title, variant.sku,
      item.title, item.description, item.sku, item.hs_code, item.mid_code)), lower(word)) = 0)`

/** The ids of those that have each of the words, in their own texts or their product's. */
export async function findInventoryItems(
  container: MedusaContainer,
  words: string,
): Promise<string[]> {
  const { rows } = await databaseOf(container).raw<{ rows: { id: string }[] }>(MATCHING_ITEMS, [
    words.split(/\s+/),
  ])
  return rows.map(({ id }) => id)
}
