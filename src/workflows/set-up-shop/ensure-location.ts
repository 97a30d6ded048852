import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  linkSalesChannelsToStockLocationWorkflow,
  updateStoresWorkflow,
} from "@medusajs/medusa/core-flows"
import { readMarket } from "../../queries/market"

/** Gives the id of the place where the shop keeps its stock. */
export async function ensureLocation(container: MedusaContainer): Promise<string> {
  const market = await readMarket(container)
  const locations = container.resolve(Modules.STOCK_LOCATION)
  const existing = await locations.listStockLocations({})
  const settled = existing.find(({ id }) => id === market.locationId)
  if (settled) return settled.id

  const { id } = existing[0] ?? (await locations.createStockLocations({ name: "Shop" }))
  await linkSalesChannelsToStockLocationWorkflow(container).run({
    input: { id, add: [market.channelId] },
  })
  await updateStoresWorkflow(container).run({
    input: { selector: { id: market.storeId }, update: { default_location_id: id } },
  })
  return id
}
