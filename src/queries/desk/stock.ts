import type { MedusaContainer } from "@medusajs/framework/types"
import type { StoredVariant } from "../../modules/catalog/form/stored"
import type { StockLine } from "../../modules/chat-checkout/desk/dispatch"
import { requireUnits } from "../../modules/chat-checkout/desk/shortage"
import { sumOf } from "../../modules/chat-checkout/records"
import { graph } from "../graph"
import { readMarket } from "../market"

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

type VariantRecord = Pick<
  StoredVariant,
  "id" | "manage_inventory" | "allow_backorder" | "inventory_items"
>

/** Nothing for a line whose stock isn't counted, or whose product is gone. */
export async function readStockNeeds(
  container: MedusaContainer,
  lines: StockLine[],
): Promise<StockNeed[]> {
  const counted = lines.filter(({ variant_id, quantity }) => variant_id && quantity > 0)
  if (counted.length === 0) return []
  const [{ locationId }, variants] = await Promise.all([
    readMarket(container),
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
      const level = levels.find(({ location_id }) => location_id === locationId)
      return {
        title: line.title,
        line_item_id: line.id,
        inventory_item_id,
        location_id: locationId,
        quantity: line.quantity * required_quantity,
        allow_backorder: variant.allow_backorder,
        on_hand: level?.stocked_quantity ?? 0,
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
