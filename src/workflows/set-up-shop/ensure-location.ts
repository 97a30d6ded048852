import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import {
  linkSalesChannelsToStockLocationWorkflow,
  updateStoresWorkflow,
} from "@medusajs/medusa/core-flows"
import { readStore } from "../../queries/market"

/** Gives the id of the place where the shop keeps its stock. */
export const ensureLocationStep = createStep("ensure-location", async (_, { container }) => {
  const store = await readStore(container)
  const locations = container.resolve(Modules.STOCK_LOCATION)
  const existing = await locations.listStockLocations({})
  const settled = existing.find(({ id }) => id === store.default_location_id)
  if (settled) return new StepResponse(settled.id)

  const { id } = existing[0] ?? (await locations.createStockLocations({ name: "Shop" }))
  await linkSalesChannelsToStockLocationWorkflow(container).run({
    input: { id, add: [store.default_sales_channel_id] },
  })
  await updateStoresWorkflow(container).run({
    input: { selector: { id: store.id }, update: { default_location_id: id } },
  })
  return new StepResponse(id)
})
