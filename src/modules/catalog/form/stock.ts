import type { StoredLevel, StoredVariant, Surroundings } from "./stored"

type StockLink = StoredVariant["inventory_items"][number]

export function levelOf(link: StockLink, { locationId }: Surroundings): StoredLevel | undefined {
  return link.inventory?.location_levels.find(({ location_id }) => location_id === locationId)
}

/** Units at the shop's location, or `null` where stock sets no limit. A kit is its scarcest part. */
export function unitsOnHand(variant: StoredVariant, shop: Surroundings): number | null {
  if (!variant.manage_inventory || variant.allow_backorder) return null
  const units = variant.inventory_items.map((link) =>
    Math.floor((levelOf(link, shop)?.stocked_quantity ?? 0) / link.required_quantity),
  )
  return units.length > 0 ? Math.min(...units) : 0
}

/** Units that confirmed orders hold, wherever they are kept. */
export function unitsReserved({ inventory_items }: StoredVariant): number {
  const units = inventory_items.map(({ inventory, required_quantity }) => {
    const levels = inventory?.location_levels ?? []
    return levels.reduce((sum, level) => sum + level.reserved_quantity, 0) / required_quantity
  })
  return Math.ceil(Math.max(0, ...units))
}

export function heldFor(units: number): string {
  return units === 1
    ? "1 unit is held for a confirmed order"
    : `${units} units are held for confirmed orders`
}
