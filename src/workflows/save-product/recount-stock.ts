import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { checkHeld, stockChanged, type Recount } from "../../modules/catalog/plan/stock"

/** Checks and writes under the locks that Medusa takes for a sale, so none can come between. */
export const recountStockStep = createStep(
  "recount-stock",
  async (recounts: Recount[], { container }) => {
    const inventory = container.resolve(Modules.INVENTORY)
    await whileLocked(container, recounts, async (inventory_item_id) => {
      const levels = await inventory.listInventoryLevels({ inventory_item_id })
      for (const { variant, from, ...place } of recounts) {
        const level = levels.find(
          (each) =>
            each.inventory_item_id === place.inventory_item_id &&
            each.location_id === place.location_id,
        )
        if (level?.stocked_quantity !== from) stockChanged(variant, level?.stocked_quantity ?? 0)
        checkHeld(variant, level.reserved_quantity)
      }
      await inventory.updateInventoryLevels(
        recounts.map(({ inventory_item_id, location_id, to }) => ({
          inventory_item_id,
          location_id,
          stocked_quantity: to,
        })),
      )
    })
    return new StepResponse(undefined, recounts)
  },
  // By the difference, since a unit may have been sold meanwhile.
  async (recounts = [], { container }) => {
    await whileLocked(container, recounts, () =>
      container.resolve(Modules.INVENTORY).adjustInventory(
        recounts.map(({ inventory_item_id, location_id, from, to }) => ({
          inventoryItemId: inventory_item_id,
          locationId: location_id,
          adjustment: from - to,
        })),
      ),
    )
  },
)

async function whileLocked(
  container: MedusaContainer,
  recounts: Recount[],
  work: (itemIds: string[]) => Promise<unknown>,
): Promise<void> {
  const ids = [...new Set(recounts.map(({ inventory_item_id }) => inventory_item_id))].sort()
  if (ids.length > 0) await container.resolve(Modules.LOCKING).execute(ids, () => work(ids))
}
