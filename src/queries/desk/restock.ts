import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { sumOf } from "../../modules/chat-checkout/records"

export interface Restock {
  inventory_item_id: string
  location_id: string
  adjustment: number
}

/** Sums what comes back by stock level, and leaves out what has no level any more. */
export async function readRestock(
  container: MedusaContainer,
  goods: { inventory_item_id: string | null; location_id: string; quantity: number }[],
): Promise<Restock[]> {
  const inventory_item_id = goods.flatMap((good) => good.inventory_item_id ?? [])
  if (inventory_item_id.length === 0) return []
  const levels = await container
    .resolve(Modules.INVENTORY)
    .listInventoryLevels({ inventory_item_id })
  return levels.flatMap(({ inventory_item_id, location_id }) => {
    const here = goods.filter(
      (good) => good.inventory_item_id === inventory_item_id && good.location_id === location_id,
    )
    const adjustment = sumOf(here, ({ quantity }) => quantity)
    return adjustment > 0 ? [{ inventory_item_id, location_id, adjustment }] : []
  })
}
