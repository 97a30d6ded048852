import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError } from "@medusajs/framework/utils"
import { graph } from "./graph"

/** Where the shop sells: the store's default sales channel and region. */
export interface Market {
  channelId: string
  regionId: string | undefined
}

interface StoreRecord {
  id: string
  default_sales_channel_id: string
  default_region_id: string | null
  default_location_id: string | null
}

export async function readStore(container: MedusaContainer): Promise<StoreRecord> {
  const [store] = await graph<StoreRecord>(container, {
    entity: "store",
    fields: ["id", "default_sales_channel_id", "default_region_id", "default_location_id"],
  })
  if (!store) throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, "Medusa has no store.")
  return store
}

export async function readMarket(container: MedusaContainer): Promise<Market> {
  const store = await readStore(container)
  return {
    channelId: store.default_sales_channel_id,
    regionId: store.default_region_id ?? undefined,
  }
}
