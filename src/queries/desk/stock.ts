import type { MedusaContainer } from "@medusajs/framework/types"
import { refuse } from "../../modules/chat-checkout/desk/refusal"
import { requireUnits } from "../../modules/chat-checkout/desk/shortage"
import { linesOf } from "../../modules/chat-checkout/order-view"
import { unsent } from "../../modules/chat-checkout/progress"
import { sumOf, type OrderRecord } from "../../modules/chat-checkout/records"
import { graph } from "../graph"
import { readStore } from "../market"

export interface StockLine {
  id: string
  variant_id?: string | null
  title: string
  quantity: number
}

/** What a line takes of one inventory item. */
export interface StockNeed {
  title: string
  line_item_id: string
  inventory_item_id: string
  location_id: string
  quantity: number
  allow_backorder: boolean
  on_hand: number
  /** On hand, and held for no order. */
  free: number
}

interface Level {
  location_id: string
  stocked_quantity: number
  reserved_quantity: number
}

interface VariantRecord {
  id: string
  manage_inventory: boolean
  allow_backorder: boolean
  inventory_items: {
    inventory_item_id: string
    required_quantity: number
    inventory: { location_levels: Level[] } | null
  }[]
}

export function unsentLines(order: OrderRecord): StockLine[] {
  return linesOf(order)
    .map((line) => ({
      id: line.id,
      variant_id: line.variant_id,
      title: line.title,
      quantity: unsent(line),
    }))
    .filter(({ quantity }) => quantity > 0)
}

export function requireAllSent(order: OrderRecord): void {
  const [line] = unsentLines(order)
  if (line) refuse(`${line.title} has not been sent yet. Fulfil it in the dashboard first.`)
}

export async function readShopLocation(container: MedusaContainer): Promise<string> {
  return (await readStore(container)).default_location_id ?? ""
}

/** Nothing for a line whose stock isn't counted, or whose product is gone. */
export async function readStockNeeds(
  container: MedusaContainer,
  lines: StockLine[],
): Promise<StockNeed[]> {
  const counted = lines.filter(({ variant_id, quantity }) => variant_id && quantity > 0)
  if (counted.length === 0) return []
  const [shop, variants] = await Promise.all([
    readShopLocation(container),
    graph<VariantRecord>(container, {
      entity: "variant",
      fields: [
        "id",
        "manage_inventory",
        "allow_backorder",
        "inventory_items.inventory_item_id",
        "inventory_items.required_quantity",
        "inventory_items.inventory.location_levels.*",
      ],
      filters: { id: counted.map(({ variant_id }) => variant_id) },
    }),
  ])
  return counted.flatMap((line) => {
    const variant = variants.find(({ id }) => id === line.variant_id)
    if (!variant?.manage_inventory) return []
    return variant.inventory_items.map(({ inventory_item_id, required_quantity, inventory }) => {
      const levels = inventory?.location_levels ?? []
      const level = levels.find(({ location_id }) => location_id === shop) ?? levels[0]
      return {
        title: line.title,
        line_item_id: line.id,
        inventory_item_id,
        location_id: level?.location_id ?? shop,
        quantity: line.quantity * required_quantity,
        allow_backorder: variant.allow_backorder,
        on_hand: sumOf(levels, (each) => each.stocked_quantity),
        free: level ? level.stocked_quantity - level.reserved_quantity : 0,
      }
    })
  })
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
