import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { linkSalesChannelsToStockLocationWorkflow } from "@medusajs/medusa/core-flows"
import { databaseOf } from "../../database"
import { readMarket } from "../../queries/market"
import { chooseDefault, type Candidate } from "./choose-default"

interface Location extends Candidate {
  is_linked: boolean
}

// Deleting a location leaves its stock levels as they were.
const LOCATIONS = `
  select s.id, s.deleted_at is not null as is_deleted,
    exists (select from inventory_level where location_id = s.id and deleted_at is null) as is_used,
    l.id is not null as was_shops,
    l.id is not null and l.deleted_at is null as is_linked
  from stock_location s
  left join sales_channel_stock_location l on l.stock_location_id = s.id and l.sales_channel_id = ?
  order by s.created_at`

/** Gives the id of the place where the shop keeps its stock. */
export async function ensureLocation(container: MedusaContainer): Promise<string> {
  const locations = container.resolve(Modules.STOCK_LOCATION)
  const { storeId, channelId, locationId } = await readMarket(container)
  const { rows } = await databaseOf(container).raw<{ rows: Location[] }>(LOCATIONS, [channelId])
  const location = chooseDefault(rows, locationId)
  const { id } = location ?? (await locations.createStockLocations({ name: "Shop" }))

  if (location?.is_deleted) await locations.restoreStockLocations([id])
  if (!location?.is_linked) {
    await linkSalesChannelsToStockLocationWorkflow(container).run({
      input: { id, add: [channelId] },
    })
  }
  if (id !== locationId) {
    await container.resolve(Modules.STORE).updateStores(storeId, { default_location_id: id })
  }
  return id
}
